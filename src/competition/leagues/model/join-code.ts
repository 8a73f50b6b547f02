import { randomInt } from 'node:crypto';

/** No two look alike from the back of a room, and without vowels they spell no word. */
const ALPHABET = '34679CDFGHJKMNPQRTWXY';
const GROUP = 3;
const LENGTH = 3 * GROUP;

export function newJoinCode(): string {
  return grouped(
    Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join(''),
  );
}

/** The code as it is stored, whatever its letter case, spaces and dashes. Null if it cannot be one. */
export function readJoinCode(typed: string): string | null {
  const bare = typed.replace(/[\s\p{Pd}]/gu, '').toUpperCase();
  return new RegExp(`^[${ALPHABET}]{${LENGTH}}$`).test(bare) ? grouped(bare) : null;
}

function grouped(bare: string): string {
  return bare.match(new RegExp(`.{${GROUP}}`, 'g'))!.join('-');
}
