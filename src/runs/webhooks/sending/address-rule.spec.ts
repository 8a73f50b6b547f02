import { mayConnect } from './address-rule.js';

const STRICT = { allowsLoopback: false, allowList: [] };
const OPEN = { allowsLoopback: true, allowList: [] };

const PUBLIC = ['11.0.0.1', '172.32.0.1', '2a00::1', '::ffff:11.0.0.1', '64:ff9b::b00:1'];
const LOOPBACK = ['127.0.0.1', '127.255.0.9', '::1', '::ffff:127.0.0.1', '::ffff:7f00:1'];
const INTERNAL = [
  ...['0.0.0.0', '10.0.0.1', '172.31.0.1', '192.168.0.1', '169.254.1.1', '100.64.0.1'],
  ...['224.0.0.1', '255.255.255.255', '198.18.0.1'],
  ...['::', 'fe80::1', 'fe80::1%eth0', 'fd00::1', 'fec0::1', 'ff02::1', 'no address'],
];
/** Mapped, compatible, translated, NAT64 (well-known and local), 6to4 and Teredo. */
const EMBEDDING = [
  ...['::ffff:10.0.0.1', '::7f00:1', '::ffff:0:a00:1', '64:ff9b::7f00:1', '64:ff9b:1::a00:1'],
  ...['2002:a00:1::', '2001:0:a00:1::f5ff:fffe'],
];

function verdicts(address: string): boolean[] {
  return [STRICT, OPEN].map((policy) => mayConnect('receiver', address, policy));
}

test.each(PUBLIC)('%s is public', (address) => {
  expect(verdicts(address)).toEqual([true, true]);
});

test.each(LOOPBACK)('%s is allowed only in open mode', (address) => {
  expect(verdicts(address)).toEqual([false, true]);
});

test.each([...INTERNAL, ...EMBEDDING])('%s is refused in either mode', (address) => {
  expect(verdicts(address)).toEqual([false, false]);
});

test.each([
  ['receiver', '10.1.2.3', true],
  ['receiver', '::ffff:10.1.2.3', true],
  ['receiver', 'fd00::7', true],
  ['receiver', '10.2.0.1', false],
  ['frontend', '192.168.0.1', true],
  ['not.frontend', '192.168.0.1', false],
])('with an allow-list, %s at %s gives %s', (host, address, isAllowed) => {
  const allowList = ['10.1.0.0/16', 'fd00::7/128', 'frontend'];
  expect(mayConnect(host, address, { ...STRICT, allowList })).toBe(isAllowed);
});
