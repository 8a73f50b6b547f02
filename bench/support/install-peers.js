import { execSync } from 'node:child_process';
import fs from 'node:fs';

const FOLDER = new URL('..', import.meta.url);

export function installPeers() {
  const modifiedAt = (file) =>
    fs.statSync(new URL(file, FOLDER), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modifiedAt('node_modules/.package-lock.json') >= modifiedAt('package-lock.json')) return;
  console.error('Installing the peers.');
  execSync('npm ci --ignore-scripts --no-audit --no-fund', {
    cwd: FOLDER,
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
