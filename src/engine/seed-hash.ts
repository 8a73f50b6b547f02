/** A seed's text, boiled down. It is built from left to right, so seeds can share a beginning. */
export interface SeedHash {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly length: number;
}

const ZERO = '0'.charCodeAt(0);

export function hashOf(text: string): SeedHash {
  let hash = { a: 0x6a09e667, b: 0x3c6ef372, c: 0x510e527f, length: 0 };
  for (let index = 0; index < text.length; index++) hash = withUnit(hash, text.charCodeAt(index));
  return hash;
}

/** The hash of a text that goes on with this digit. */
export function withDigit(hash: SeedHash, digit: number): SeedHash {
  return withUnit(hash, ZERO + digit);
}

/** The hash of a text that goes on with the digits of a whole number, of which 0 has none. */
export function withDigits(hash: SeedHash, whole: number): SeedHash {
  return whole === 0 ? hash : withDigit(withDigits(hash, Math.floor(whole / 10)), whole % 10);
}

function withUnit(hash: SeedHash, unit: number): SeedHash {
  const a = scramble(hash.a ^ unit);
  const b = scramble(hash.b + a);
  const c = scramble(hash.c ^ b);
  return { a, b, c, length: hash.length + 1 };
}

/** A bijection on 32 bits in which every input bit reaches every output bit. */
function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}
