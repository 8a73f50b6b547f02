import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A temporary folder for the tests of the enclosing file. */
export function useScratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'scrimmage-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return {
    folder,
    path: (name: string) => join(folder, name),
    read: (name: string) => readFileSync(join(folder, name), 'utf8'),
    /** Writes text or bytes as they are and anything else as JSON, and gives the path. */
    write(name: string, content: unknown) {
      const isRaw = typeof content === 'string' || ArrayBuffer.isView(content);
      writeFileSync(join(folder, name), isRaw ? (content as string) : JSON.stringify(content));
      return join(folder, name);
    },
  };
}
