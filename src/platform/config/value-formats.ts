// What the text of a variable may be. Each message goes on from "NAME must".
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import * as z from 'zod';

/** Checks a variable's text, and gives its value. */
type Format<Value> = z.ZodType<Value, string>;

export type DatabaseLocation = { kind: 'sqlite'; path: string } | { kind: 'postgres'; url: string };

const SQLITE_URL = /^sqlite:(?:\/\/)?(.+)$/;
/** As Docker takes it: a port, a range or nothing, perhaps after an address. */
const PUBLISHED_PORT = /^(?:([\d.]+|\[?[\da-f:]+\]?):)?(\d{0,5})(?:-\d+)?$/i;
/** The last label starts with a letter, so that a mistyped address is not taken for a name. */
const HOST_NAME = /^(?=.{1,253}$)([\w-]+\.)*[a-z][\w-]*$/;

/** Its message shows the value, so it is not for a secret, or a URL that may hold a password. */
function echoed(rule: string, isValid: (text: string) => boolean): z.ZodString {
  return z.string().refine(isValid, { error: ({ input }) => `${rule}, not "${String(input)}"` });
}

function numeral(noun: string, pattern: RegExp): (min: number, max: number) => Format<number> {
  return (min, max) =>
    echoed(
      `be ${noun} from ${min} to ${max}`,
      (text) => pattern.test(text) && Number(text) >= min && Number(text) <= max,
    ).transform(Number);
}

export const integer = numeral('a whole number', /^\d+$/);
export const decimal = numeral('a number', /^\d*\.?\d+$/);

export function choice<Choice extends string>(...choices: Choice[]): Format<Choice> {
  const find = (text: string): Choice | undefined =>
    choices.find((each) => each === text.toLowerCase());
  return echoed(`be one of ${choices.join(', ')}`, (text) => find(text) !== undefined).transform(
    (text) => find(text)!,
  );
}

/** Items between commas or spaces. */
export function list<Item>(item: Format<Item>, maxItems = Infinity): Format<Item[]> {
  // Not `max`, which would leave the items of too long a list unchecked.
  const items = z.array(item).refine(({ length }) => length <= maxItems, {
    error: `have at most ${maxItems} items`,
    when: () => true,
  });
  return z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(items);
}

export function url(protocols: string[], example: string): Format<string> {
  return z.string().refine((text) => hasProtocol(text, protocols), `look like ${example}`);
}

/** A socket's URL may have a user and no host, which the driver takes and `URL` does not. */
export function parsePostgresUrl(text: string): URL | null {
  const withHost = URL.canParse(text) ? text : text.replace('@/', '@localhost/');
  return hasProtocol(withHost, ['postgres:', 'postgresql:']) ? new URL(withHost) : null;
}

export const databaseLocation = z
  .string()
  .refine(
    (text) => SQLITE_URL.test(text) || parsePostgresUrl(text) !== null,
    'look like sqlite:PATH or postgres://USER:PASSWORD@HOST:PORT/DATABASE',
  )
  .transform((text): DatabaseLocation => {
    const path = SQLITE_URL.exec(text)?.[1];
    return path === undefined ? { kind: 'postgres', url: text } : { kind: 'sqlite', path };
  });

export const origin = echoed('be * or a list of origins such as https://games.example', (text) => {
  if (text.includes('*')) return text === '*';
  const parsed = URL.parse(text);
  return parsed !== null && parsed.href === `${parsed.origin}/`;
}).transform((text) => URL.parse(text)?.origin ?? text);

/** Gives the origin at which a container is reached, or null where Docker picks the port. */
export const publishedPort = echoed('look like 8080 or 127.0.0.1:8080', (text) =>
  PUBLISHED_PORT.test(text),
).transform((text) => {
  const [, address = '0.0.0.0', port] = PUBLISHED_PORT.exec(text)!;
  return Number(port) > 0 ? originOf(address.replace(/[[\]]/g, ''), Number(port)) : null;
});

/** Where a browser on this machine finds what listens on the host and port. */
export function originOf(host: string, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${isIP(name) === 6 ? `[${name}]` : name}:${port}`;
}

/** Gives a host name, or a range in CIDR form. */
export const hostOrRange = echoed(
  'list host names, addresses or ranges such as 10.1.0.0/16',
  (text) => toHostOrRange(text) !== null,
).transform((text) => toHostOrRange(text)!);

function toHostOrRange(text: string): string | null {
  const entry = text.toLowerCase();
  if (HOST_NAME.test(entry)) return entry;
  const family = isIP(entry.split('/')[0]!);
  const range = entry.includes('/') ? entry : `${entry}/${family === 4 ? 32 : 128}`;
  return family !== 0 && ipaddr.isValidCIDR(range) ? range : null;
}

function hasProtocol(text: string, protocols: string[]): boolean {
  return protocols.includes(URL.parse(text)?.protocol ?? '');
}
