/** What to tell a user of each way in which the database cannot be used for now. */
export const OUTAGE_MESSAGES = {
  locked: "Another process is holding the database's write lock. Try again shortly.",
  full: 'The database cannot write to its disk, which may be full. Try again once there is room.',
  down: 'The database is not available. Try again shortly.',
};

/** Socket errors, and PostgreSQL's codes for a lost or read-only session. */
const DOWN_CODE = /^(ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|08...|25006|25P03|57P0.|53300)$/;

/** The pg driver and TypeORM give these no code. */
const DOWN_MESSAGE =
  /connection terminated|timeout exceeded when trying to connect|not queryable|runner already released/i;

/** To SQLite, a quota or a limit on a file's size is an I/O error. 53100 is PostgreSQL's. */
const FULL_CODE = /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|FSYNC|TRUNCATE|SHMSIZE)|53100)$/;

/** To PostgreSQL, they are internal errors. */
const FULL_MESSAGE = /^could not (extend|write)\b.* file /;

export function outageOf(error: unknown): keyof typeof OUTAGE_MESSAGES | null {
  if (!(error instanceof Error)) return null;
  const code = 'code' in error ? String(error.code) : '';
  if (code.startsWith('SQLITE_BUSY')) return 'locked';
  if (FULL_CODE.test(code) || (code === 'XX000' && FULL_MESSAGE.test(error.message))) return 'full';
  // Whatever its code: a stopped server's socket file is gone, for one.
  if ('syscall' in error && error.syscall === 'connect') return 'down';
  return DOWN_CODE.test(code) || DOWN_MESSAGE.test(error.message) ? 'down' : null;
}

/** Whether the database cannot be used for now, as opposed to refusing what it was asked. */
export function isDatabaseOutage(error: unknown): boolean {
  return outageOf(error) !== null;
}
