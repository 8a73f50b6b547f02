import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const CHECKOUT = fileURLToPath(new URL('../../', import.meta.url));
const SQLITE = path.join(CHECKOUT, 'node_modules/better-sqlite3');

/** A folder outside the checkout, whose commands cannot find the checkout's tools. */
export class UserFolder {
  private readonly variables: NodeJS.ProcessEnv;

  constructor(
    readonly folder: string,
    variables: NodeJS.ProcessEnv = {},
  ) {
    fs.mkdirSync(folder, { recursive: true });
    const PATH = process.env
      .PATH!.split(path.delimiter)
      .filter((entry) => !entry.endsWith(path.join('node_modules', '.bin')))
      .join(path.delimiter);
    this.variables = { ...process.env, PATH, npm_config_loglevel: 'warn', ...variables };
    // The example sends this key if it is set.
    delete this.variables.SCRIMMAGE_KEY;
  }

  path(name: string): string {
    return path.join(this.folder, name);
  }

  /** Gives what the command printed, and fails if it does. */
  async run(command: string, ...args: string[]): Promise<string> {
    const options = { cwd: this.folder, env: this.variables };
    const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
      throw new Error(error.message + error.stdout);
    });
    return stdout;
  }
}

/**
 * better-sqlite3's installer takes a prebuilt binary if it finds one, and otherwise compiles for
 * minutes. This offers it the checkout's, under a name that fits only the same version and Node.
 * Gives the variable that points the installer there.
 */
export async function offerPrebuiltSqlite(store: UserFolder): Promise<NodeJS.ProcessEnv> {
  const { version } = JSON.parse(fs.readFileSync(path.join(SQLITE, 'package.json'), 'utf8'));
  const { platform, arch, versions } = process;
  const name = `better-sqlite3-v${version}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  await store.run('tar', '-czf', name, '-C', SQLITE, 'build/Release/better_sqlite3.node');
  return { npm_config_better_sqlite3_local_prebuilds: store.folder };
}
