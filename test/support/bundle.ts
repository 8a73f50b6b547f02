import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const SCRIPT = fileURLToPath(new URL('bundle-script.js', import.meta.url));

export interface Bundle {
  /** `entry.js`, and the chunks that it may import. */
  files: Record<string, string>;
  packages: string[];
}

/** An export of the built package, as a user's bundler makes it for a browser. */
export async function bundle(name: string): Promise<Bundle> {
  const { stdout } = await promisify(execFile)(process.execPath, [SCRIPT, name], {
    maxBuffer: 2 ** 26,
  });
  return JSON.parse(stdout);
}
