import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';

export const LOOPBACK = '127.0.0.1';

export async function sparePort() {
  const server = net.createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export function temporaryFolder(name) {
  return fs.mkdtempSync(path.join(os.tmpdir(), `scrimmage-${name}-`));
}

/** The path of a program on PATH or in one of the other folders. */
export function findProgram(name, debianPackage, otherFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...otherFolders];
  const program = folders.map((folder) => path.resolve(folder, name)).find(fs.existsSync);
  if (program) return program;
  throw new Error(
    `${name} is not on PATH. Install it; on Debian or Ubuntu: apt-get install ${debianPackage}`,
  );
}
