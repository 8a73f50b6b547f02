import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { quote } from '../engine/input/fault.js';
import { InvalidInput } from '../engine/input/invalid-input.js';

export interface TextEncoding {
  name: 'utf8' | 'utf16le' | 'utf16be' | 'windows1252';
  hasByteOrderMark: boolean;
}

/** What a decoder puts in place of bytes that mean nothing to it. */
const REPLACEMENT = '\ufffd';

/**
 * Reads a file in the stated charset or, with none, as UTF-8, UTF-16 or Windows-1252. As in a
 * browser, a byte order mark outranks the charset, which many HTTP clients state unasked.
 */
export function decodeText(bytes: Buffer, charset?: string): string {
  const own = encodingOf(bytes);
  if (charset === undefined || own.hasByteOrderMark) return iconv.decode(bytes, own.name);
  const name = quote(charset);
  if (!iconv.encodingExists(charset)) {
    throw InvalidInput.at('charset', `${name} is no known charset, such as utf-8 or windows-1250.`);
  }
  const text = iconv.decode(bytes, charset);
  if (!text.includes(REPLACEMENT) || bytes.includes(REPLACEMENT)) return text;
  throw InvalidInput.at(
    'charset',
    `The file is not in ${name}: some of its bytes mean nothing there.`,
  );
}

/** Writes text as `decodeText` read the `original`. */
export function encodeLike(original: Buffer, text: string, charset?: string): Buffer {
  const { name, hasByteOrderMark } = encodingOf(original);
  return iconv.encode(text, hasByteOrderMark ? name : (charset ?? name), {
    addBOM: hasByteOrderMark,
  });
}

export function encodingOf(bytes: Buffer): TextEncoding {
  const start = bytes.subarray(0, 3).toString('hex');
  if (start.startsWith('fffe')) return { name: 'utf16le', hasByteOrderMark: true };
  if (start.startsWith('feff')) return { name: 'utf16be', hasByteOrderMark: true };
  // Without a mark, the zero half of the first character gives UTF-16 away.
  if (bytes[0] === 0) return { name: 'utf16be', hasByteOrderMark: false };
  if (bytes[1] === 0) return { name: 'utf16le', hasByteOrderMark: false };
  if (isUtf8(bytes)) return { name: 'utf8', hasByteOrderMark: start === 'efbbbf' };
  return { name: 'windows1252', hasByteOrderMark: false };
}
