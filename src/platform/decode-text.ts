import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** Reads a file as editors and spreadsheets save text: UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes));
}

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  // Without a byte order mark, the zero half of the first character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf16be';
  return isUtf8(bytes) ? 'utf8' : 'windows1252';
}
