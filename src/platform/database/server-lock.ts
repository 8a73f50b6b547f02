import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { messageOf, StartupError } from '../config/startup-error.js';
import { log } from '../log.js';
import { outageOf } from './outage.js';
import { untilUnlocked } from './sqlite-locks.js';

/**
 * Makes this process the one server of a SQLite file, until it ends. The lock is SQLite's own, on
 * an empty file beside the database, so the system frees it however the process ends.
 */
export async function becomeOnlyServer(path: string, patienceSeconds: number): Promise<void> {
  try {
    const file = realFileOf(path);
    if (file !== '') await holdLock(`${file}-lock`, patienceSeconds);
  } catch (error) {
    throw new StartupError(
      outageOf(error) === 'locked'
        ? `Another server is using SQLite at ${path}. Stop it, or give this one its own DATABASE_URL. ` +
            'Several servers need PostgreSQL and Redis.'
        : `Cannot open SQLite at ${path} (DATABASE_URL): ${messageOf(error)}`,
    );
  }
}

/** With links followed, as SQLite names its other files. Empty for a database in memory. */
function realFileOf(path: string): string {
  mkdirSync(dirname(path), { recursive: true });
  const connection = new Sqlite(path);
  try {
    return (connection.pragma('database_list') as { file: string }[])[0]!.file;
  } finally {
    connection.close();
  }
}

async function holdLock(file: string, patienceSeconds: number): Promise<void> {
  const connection = new Sqlite(file, { timeout: 0 });
  const lock = (): unknown => connection.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  try {
    lock();
  } catch (error) {
    if (outageOf(error) !== 'locked') throw error;
    log.warn(`Another server is using this database. Waiting ${patienceSeconds} s for it to stop`);
    await untilUnlocked(lock, Date.now() + patienceSeconds * 1000);
  }
  // This also keeps the connection from the garbage collector, which would close it.
  process.once('exit', () => connection.close());
}
