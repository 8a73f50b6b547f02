/** Socket errors, SQLite's lock time-out, and PostgreSQL's codes for a lost or ended session. */
const OUTAGE_CODE =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|SQLITE_BUSY\w*|08...|25P03|57P0.|53300)$/;

/** The pg driver and TypeORM give these no code. */
const OUTAGE_MESSAGE =
  /connection terminated|timeout exceeded when trying to connect|not queryable|runner already released/i;

/** Whether the database could not be reached, as opposed to refusing what it was asked. */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    ('code' in error && OUTAGE_CODE.test(String(error.code))) || OUTAGE_MESSAGE.test(error.message)
  );
}
