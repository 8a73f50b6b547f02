import { DamagedLogError } from './match-log.js';

// Base64 VLQ, as in source maps. A small number takes one character, and brotli packs that a
// sixth tighter than a JSON array of the same numbers.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const DIGIT_BITS = 5;
const CONTINUES = 1 << DIGIT_BITS;
const MAX_DIGITS = 6;
const MAX_BITS = MAX_DIGITS * DIGIT_BITS;

/** The largest size of a number: six digits, less the sign bit. */
export const MAX_VLQ = (1 << (MAX_BITS - 1)) - 1;

const DIGITS = Int8Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code)),
);

const CODES = Uint8Array.from(ALPHABET, (letter) => letter.charCodeAt(0));
const decoder = new TextDecoder();

/** Gathers bytes, since joining thousands of one-letter strings is slow. */
export class VlqWriter {
  private codes = new Uint8Array(0);
  private end = 0;

  /** Begins a new text, of at most this many numbers. */
  start(count: number): void {
    if (this.codes.length < count * MAX_DIGITS) this.codes = new Uint8Array(count * MAX_DIGITS);
    this.end = 0;
  }

  write(integer: number): void {
    const { codes } = this;
    let bits = (Math.abs(integer) << 1) | (integer >>> 31);
    for (; bits >= CONTINUES; bits >>= DIGIT_BITS) {
      codes[this.end++] = CODES[(bits % CONTINUES) + CONTINUES]!;
    }
    codes[this.end++] = CODES[bits]!;
  }

  text(): string {
    return decoder.decode(this.codes.subarray(0, this.end));
  }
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
