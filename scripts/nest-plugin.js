// Completes `nest build`, which by itself compiles only the server. The Nest CLI looks for plugins
// from node_modules, so nest-cli.json names this one with "../".
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

/** Called ahead of each compilation, in the project's root. */
export function before() {
  // The record of project.js would vouch for files that are about to be overwritten.
  fs.rmSync('dist/.sources', { force: true });
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { stdio: 'inherit' });
  const changeNothing = () => (file) => file;
  return changeNothing;
}
