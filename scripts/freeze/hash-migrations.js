import { createHash } from 'node:crypto';
import fs from 'node:fs';

const FOLDER = new URL('../../migrations/', import.meta.url);

/** The SHA-256 of each migration by file name, in order. Git may change line endings. */
export function hashMigrations() {
  const names = fs.readdirSync(FOLDER).filter((name) => /^\d/.test(name));
  return Object.fromEntries(
    names.sort().map((name) => {
      const source = fs.readFileSync(new URL(name, FOLDER), 'utf8').replaceAll('\r\n', '\n');
      return [name, createHash('sha256').update(source).digest('hex')];
    }),
  );
}
