import fs from 'node:fs';
import path from 'node:path';
import { findProgram, LOOPBACK, sparePort, temporaryFolder } from './host.js';
import { giveToUser, serverUser } from './postgres.js';
import { Service } from './service.js';

/** A PgBouncer in transaction mode that is ready to `start`, for every database of a PostgreSQL. */
export async function createPgBouncer(postgresUrl) {
  const program = findProgram('pgbouncer', 'pgbouncer', ['/usr/sbin']);
  const url = new URL(postgresUrl);
  const databases = `* = host=${url.hostname} port=${url.port}`;
  url.port = String(await sparePort());
  const settings = {
    listen_addr: LOOPBACK,
    listen_port: url.port,
    unix_socket_dir: '',
    auth_type: 'scram-sha-256',
    auth_file: 'users',
    pool_mode: 'transaction',
    // So that a client's next transaction seldom gets the session of its last.
    server_round_robin: 1,
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name} = ${value}`);
  const folder = temporaryFolder('pgbouncer');
  const write = (name, ...text) =>
    fs.writeFileSync(path.join(folder, name), `${text.join('\n')}\n`);
  write('pgbouncer.ini', '[databases]', databases, '[pgbouncer]', ...lines);
  write('users', `"${url.username}" "${url.password}"`);
  const user = serverUser();
  giveToUser(folder, user);
  return new Service(url.href, {
    program,
    args: ['pgbouncer.ini'],
    folder,
    user,
    crashSignal: 'SIGKILL',
  });
}
