// Installs and builds the project. It runs before anything is installed, so it imports only Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const inRoot = (file) => path.join(ROOT, file);

const COMPILER = inRoot('node_modules/typescript/bin/tsc');
const BUNDLER = inRoot('node_modules/vite/bin/vite.js');
/** npm writes this last, so an interrupted install has none. */
const INSTALL_RECORD = inRoot('node_modules/.package-lock.json');
const BUILD_RECORD = inRoot('dist/.sources');
export const COMMAND = inRoot('dist/src/cli/main.js');
const SOURCE_FOLDERS = ['src', 'migrations', 'scripts/interpreters'];
const BUILD_SETTINGS = [
  'tsconfig.json',
  'vite.config.js',
  'scripts/bundle.js',
  'package-lock.json',
];

export function hasCompiler() {
  return fs.existsSync(COMPILER);
}

export function installIfNeeded() {
  const installedAt = modifiedAt(INSTALL_RECORD);
  if (hasCompiler() && installedAt >= modifiedAt(inRoot('package-lock.json'))) return;
  console.error('Installing dependencies. If SQLite has to be compiled, this takes a few minutes.');
  // `npm ci` starts from nothing, so an update uses `install` and keeps the compiled SQLite.
  const command = installedAt === 0 ? 'npm ci' : 'npm install --no-save';
  run(`${command} --include=dev --no-audit --no-fund`, [], { shell: true });
  fs.utimesSync(INSTALL_RECORD, new Date(), new Date());
}

export function buildIfNeeded() {
  const built = fs.existsSync(BUILD_RECORD) && fs.readFileSync(BUILD_RECORD, 'utf8');
  if (built !== hashSources()) build();
}

export function build() {
  console.error('Building.');
  const sources = hashSources();
  fs.rmSync(inRoot('dist'), { recursive: true, force: true });
  run(process.execPath, [inRoot('scripts/interpreters/build.js')]);
  run(process.execPath, [COMPILER]);
  run(process.execPath, [BUNDLER, 'build']);
  run(process.execPath, [inRoot('scripts/bundle.js')]);
  // `npm link` marks the file as executable only once, and a clean build makes a new one.
  fs.chmodSync(COMMAND, 0o755);
  fs.writeFileSync(BUILD_RECORD, sources);
}

/** By name and content: times would miss a deleted file. */
function hashSources() {
  const sources = SOURCE_FOLDERS.filter((folder) => fs.existsSync(inRoot(folder)))
    .flatMap((folder) =>
      fs.readdirSync(inRoot(folder), { recursive: true }).map((file) => path.join(folder, file)),
    )
    .filter((file) => !/\.(spec|fixture)\.ts$/.test(file));
  const hash = createHash('sha256');
  for (const file of [...BUILD_SETTINGS, ...sources.sort()]) {
    if (!fs.statSync(inRoot(file), { throwIfNoEntry: false })?.isFile()) continue;
    hash.update(`${file}\0`).update(fs.readFileSync(inRoot(file)));
  }
  return hash.digest('hex');
}

function modifiedAt(file) {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Output goes to stderr, which leaves stdout to the command that the user asked for. */
function run(command, args, options) {
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: ['ignore', process.stderr, process.stderr],
    ...options,
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}
