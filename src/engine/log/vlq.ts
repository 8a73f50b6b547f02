import { DamagedLogError } from './match-log.js';

// Base64 VLQ, as in source maps. A small number takes one character, and brotli packs that a
// sixth tighter than a JSON array of the same numbers.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const DIGIT_BITS = 5;
const CONTINUES = 1 << DIGIT_BITS;
const MAX_BITS = 6 * DIGIT_BITS;

/** The largest size of a number: six digits, less the sign bit. */
export const MAX_VLQ = (1 << (MAX_BITS - 1)) - 1;

const DIGITS = Int8Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code)),
);

export function encodeVlq(integer: number): string {
  let bits = integer < 0 ? (-integer << 1) | 1 : integer << 1;
  let text = '';
  for (; bits >= CONTINUES; bits >>= DIGIT_BITS) text += ALPHABET[(bits % CONTINUES) + CONTINUES]!;
  return text + ALPHABET[bits]!;
}

/** Gives the next number of the text at each call. */
export function vlqReader(text: string): () => number {
  let position = 0;
  return () => {
    let bits = 0;
    for (let shift = 0; shift < MAX_BITS; shift += DIGIT_BITS) {
      if (position >= text.length) throw new DamagedLogError('A column of deltas ends early.');
      const digit = DIGITS[text.charCodeAt(position++)] ?? -1;
      if (digit < 0) break;
      bits |= (digit % CONTINUES) << shift;
      if (digit < CONTINUES) return bits & 1 ? -(bits >> 1) : bits >> 1;
    }
    throw new DamagedLogError('A column of deltas is not Base64 VLQ.');
  };
}
