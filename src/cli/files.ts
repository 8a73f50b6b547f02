import { readFile, stat, writeFile } from 'node:fs/promises';
import { decodeText } from '../platform/decode-text.js';
import { messageOf, StartupError } from '../platform/config/startup-error.js';

export async function readBytes(path: string, maxBytes: number): Promise<Buffer> {
  try {
    if ((await stat(path)).size <= maxBytes) return await readFile(path);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new StartupError(
      `Cannot read ${path}: ${isMissing ? 'there is no such file.' : messageOf(error)}`,
    );
  }
  throw new StartupError(`${path} is larger than the limit of ${maxBytes} bytes.`);
}

export async function readText(path: string, maxBytes: number): Promise<string> {
  return decodeText(await readBytes(path, maxBytes));
}

export async function writeText(path: string, text: string): Promise<void> {
  try {
    await writeFile(path, text);
  } catch (error) {
    throw new StartupError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}
