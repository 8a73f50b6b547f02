import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const FOLDER = new URL('../releases/', import.meta.url);

/** What `npm run release:freeze` kept of one release. */
export class FrozenRelease {
  constructor(readonly version: string) {}

  path(name: string): string {
    return fileURLToPath(new URL(`${this.version}/${name}`, FOLDER));
  }

  text(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  json(name: string): any {
    return JSON.parse(this.text(name));
  }

  /** The games that it had, each with a replay file and a team file. */
  get games(): string[] {
    return readdirSync(this.path('replays')).map((name) => name.replace('.json', ''));
  }
}

export const RELEASES = readdirSync(FOLDER)
  .filter((name) => /^\d/.test(name))
  .map((version) => new FrozenRelease(version));
