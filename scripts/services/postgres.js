import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { findProgram, LOOPBACK, sparePort, temporaryFolder } from './host.js';
import { Service } from './service.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/**
 * A PostgreSQL that is ready to `start`. Its URL is a superuser's, and a restart keeps its data.
 * `tls` has the paths of a `certificate` and its `key`.
 */
export async function createPostgres({ tls = null, hasSocket = false, isSynced = false } = {}) {
  const initdb = fs.realpathSync(findProgram('initdb', 'postgresql', debianFolders()));
  const user = serverUser();
  const port = await sparePort();
  const password = randomUUID();
  const folder = temporaryFolder('postgres');
  try {
    if (tls) {
      fs.copyFileSync(tls.certificate, path.join(folder, 'server.crt'));
      fs.copyFileSync(tls.key, path.join(folder, 'server.key'));
    }
    createCluster(initdb, folder, password, user);
  } catch (error) {
    fs.rmSync(folder, { recursive: true, force: true });
    throw error;
  }
  const settings = {
    listen_addresses: LOOPBACK,
    port,
    unix_socket_directories: hasSocket ? folder : '',
    ...(tls && { ssl: 'on', ssl_cert_file: '../server.crt', ssl_key_file: '../server.key' }),
    max_connections: 300,
    // Only a crash of the machine, not one of the server, can lose what was not synced.
    fsync: isSynced ? 'on' : 'off',
  };
  return new Service(`postgres://postgres:${password}@${LOOPBACK}:${port}/postgres`, {
    program: path.join(path.dirname(initdb), 'postgres'),
    args: ['-D', 'data', ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)],
    folder,
    user,
    // SIGKILL would leave the server's own children running.
    crashSignal: 'SIGQUIT',
  });
}

function createCluster(initdb, folder, password, user) {
  fs.writeFileSync(path.join(folder, 'password'), password, { mode: 0o600 });
  giveToUser(folder, user);
  const access = ['--username=postgres', '--pwfile=password', '--auth=scram-sha-256'];
  const args = ['--pgdata=data', '--encoding=UTF8', '--locale=C', '--no-sync', ...access];
  execFileSync(initdb, args, { cwd: folder, stdio: 'pipe', ...user });
}

/** Debian keeps the server's programs off PATH, in a folder for each version. Newest first. */
function debianFolders() {
  const versions = fs.existsSync(DEBIAN_VERSIONS) ? fs.readdirSync(DEBIAN_VERSIONS) : [];
  versions.sort((one, other) => Number(other) - Number(one));
  return versions.map((version) => path.join(DEBIAN_VERSIONS, version, 'bin'));
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function serverUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres'], { stdio: 'pipe' }));
  return { uid: id('-u'), gid: id('-g') };
}

export function giveToUser(folder, user) {
  if (!user) return;
  for (const file of ['.', ...fs.readdirSync(folder)])
    fs.chownSync(path.join(folder, file), user.uid, user.gid);
}
