import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

export interface AddressPolicy {
  allowsLoopback: boolean;
  /** Host names, and ranges in CIDR form. */
  allowList: readonly string[];
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** Whether a webhook may connect to an address, which `host` is or resolves to. */
export function mayConnect(host: string, address: string, policy: AddressPolicy): boolean {
  if (!ipaddr.isValid(address)) return false;
  // This turns an IPv4-mapped address into the IPv4 address that it reaches.
  const target = ipaddr.process(address);
  return (
    isPublic(target) ||
    (policy.allowsLoopback && target.range() === 'loopback') ||
    policy.allowList.some((entry) => (entry.includes('/') ? isIn(target, entry) : entry === host))
  );
}

/** It leaves out what a name resolved to, which would tell a stranger about the network. */
export function refusalOf(host: string): string {
  return `${host} is not a public address. The operator can allow it in WEBHOOK_ALLOW_LIST.`;
}

function isPublic(address: Address): boolean {
  if (address.kind() === 'ipv4') return address.range() === 'unicast';
  // This is how a machine with only IPv6 reaches IPv4. Other forms that embed IPv4 are refused.
  if (address.match(NAT64)) return isPublic(ipaddr.fromByteArray(address.toByteArray().slice(-4)));
  return address.match(GLOBAL_IPV6) && address.range() === 'unicast';
}

function isIn(address: Address, cidr: string): boolean {
  const range = ipaddr.parseCIDR(cidr);
  return address.kind() === range[0].kind() && address.match(range);
}
