import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { uninterrupted } from '../../platform/thread-gate.js';

const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };

/** Makes a text small while it waits for its reader. */
export function packText(text: string): Uint8Array {
  // A copy, or the whole of zlib's larger buffer would travel between threads.
  return new Uint8Array(uninterrupted(() => brotliCompressSync(text, QUICKLY)));
}

/** The UTF-8 of a packed text, or the JSON of a stored chunk's part or of a program's log. */
export function unpackText(packed: Uint8Array): Buffer {
  return uninterrupted(() => brotliDecompressSync(packed));
}
