import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';

export const BUSY_TIMEOUT_MILLISECONDS = 10_000;
const BUSY_PAUSE_MILLISECONDS = 20;

/**
 * Runs the work in a transaction that takes SQLite's write lock first. TypeORM's deferred BEGIN
 * would fail, not wait, when another process writes after our first read.
 */
export async function withWriteLock<Value>(
  manager: EntityManager,
  work: () => Promise<Value>,
): Promise<Value> {
  await manager.query('BEGIN IMMEDIATE');
  try {
    const value = await work();
    await manager.query('COMMIT');
    return value;
  } catch (error) {
    // After some failures, such as a full disk, SQLite has already rolled back.
    await manager.query('ROLLBACK').catch(() => undefined);
    throw error;
  }
}

/** The switch ignores the busy time-out, and two processes may open a new file at once. */
export async function enableWal(manager: EntityManager): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MILLISECONDS;
  for (;;) {
    try {
      await manager.query('PRAGMA journal_mode = WAL');
      return;
    } catch (error) {
      const isBusy = error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY';
      if (!isBusy || Date.now() > deadline) throw error;
      await sleep(BUSY_PAUSE_MILLISECONDS);
    }
  }
}
