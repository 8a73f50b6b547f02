import { readFile, realpath, stat, writeFile } from 'node:fs/promises';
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

/** A slip of tab completion would otherwise cost a user the program or the team. */
export async function refuseToOverwrite(output: string, inputs: readonly string[]): Promise<void> {
  const find = (path: string): Promise<string | null> => realpath(path).catch(() => null);
  const target = await find(output);
  if (target === null || !(await Promise.all(inputs.map(find))).includes(target)) return;
  throw new StartupError(`${output} is one of the files to read, so it cannot be written over.`);
}

export async function writeText(path: string, text: string): Promise<void> {
  try {
    await writeFile(path, text);
  } catch (error) {
    throw new StartupError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}
