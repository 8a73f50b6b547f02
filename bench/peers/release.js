import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ROOT } from '../../scripts/project.js';

const COMMIT = 'c04e8a4';
export const RELEASE_NAME = 'Release 1.0.0';

const CACHE = process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache');
const SQLITE = 'node_modules/better-sqlite3';

/** Builds the release from this repository's history, once, and gives its folder. */
export function builtRelease() {
  const folder = path.join(CACHE, `scrimmage-${COMMIT}`);
  if (fs.existsSync(path.join(folder, 'dist/.sources'))) return folder;
  console.error(`Building ${RELEASE_NAME} in ${folder}.`);
  const run = (command, ...words) =>
    execFileSync(command, words, { cwd: folder, stdio: ['ignore', 2, 2] });
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  run('git', 'clone', '--quiet', '--no-checkout', ROOT, '.');
  run('git', 'checkout', '--quiet', '--detach', COMMIT);
  run('npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
  // This checkout's is compiled already.
  fs.cpSync(path.join(ROOT, SQLITE), path.join(folder, SQLITE), { recursive: true });
  run('npm', 'run', 'build');
  return folder;
}
