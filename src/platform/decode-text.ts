import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

export interface TextEncoding {
  name: 'utf8' | 'utf16le' | 'utf16be' | 'windows1252';
  hasByteOrderMark: boolean;
}

/** Reads a file as editors and spreadsheets save text: UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes).name);
}

export function encodeText(text: string, { name, hasByteOrderMark }: TextEncoding): Buffer {
  return iconv.encode(text, name, { addBOM: hasByteOrderMark });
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
