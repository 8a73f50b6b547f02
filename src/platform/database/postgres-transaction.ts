import type { DataSource, EntityManager } from 'typeorm';

/** No transaction of ours waits for anything but the database, so this long a silence is a death. */
export const SILENCE_MILLISECONDS = 10_000;

/**
 * Each transaction states its own settings, since a pooler such as PgBouncer lends it any session.
 * A read after a lock must see what the lock's last holder wrote, whatever the database's default.
 * A machine that loses power closes no connection, and its locks would outlast it by hours.
 */
const SETTINGS = `SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
  SET LOCAL idle_in_transaction_session_timeout = ${SILENCE_MILLISECONDS}`;

/** Whether PostgreSQL rolled a transaction back because it and another waited for each other. */
export function isDeadlock(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === '40P01';
}

export function inPostgresTransaction<Value>(
  source: DataSource,
  work: (manager: EntityManager) => Promise<Value>,
): Promise<Value> {
  return source.transaction(async (manager) => {
    await manager.query(SETTINGS);
    return work(manager);
  });
}
