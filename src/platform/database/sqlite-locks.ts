import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Database as SqliteConnection } from 'better-sqlite3';
import type { DataSource, EntityManager } from 'typeorm';
import { outageOf } from './outage.js';

export const BUSY_TIMEOUT_MILLISECONDS = 10_000;
const BUSY_PAUSE_MILLISECONDS = 10;
/** A write that follows a time-out this closely has, as a rule, waited for it in `grouped`. */
const AFTERMATH_MILLISECONDS = 500;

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
  await untilUnlocked(() => manager.query('PRAGMA journal_mode = WAL'));
}

/** Turns off SQLite's own wait for a lock, which would stop the event loop. */
export function neverBlock({ driver }: DataSource): void {
  const { databaseConnection } = driver as unknown as { databaseConnection: SqliteConnection };
  databaseConnection.pragma('busy_timeout = 0');
}

/** Tries again while another process holds the lock, and leaves the event loop free meanwhile. */
export async function untilUnlocked<Value>(
  attempt: () => Value | Promise<Value>,
  deadline = Date.now() + BUSY_TIMEOUT_MILLISECONDS,
): Promise<Value> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (outageOf(error) !== 'locked' || Date.now() >= deadline) throw error;
      await sleep(BUSY_PAUSE_MILLISECONDS);
    }
  }
}

/** The writes that found the lock taken. Only the first tries for it, but all their clocks run. */
export class WaitingWrites {
  private last: Promise<unknown> = Promise.resolve();
  private timedOutAt = -Infinity;

  async run<Value>(attempt: () => Promise<Value>): Promise<Value> {
    try {
      return await attempt();
    } catch (error) {
      const hasWaited = Date.now() - this.timedOutAt < AFTERMATH_MILLISECONDS;
      if (outageOf(error) !== 'locked' || hasWaited) throw error;
      return this.join(attempt);
    }
  }

  private join<Value>(attempt: () => Promise<Value>): Promise<Value> {
    const deadline = Date.now() + BUSY_TIMEOUT_MILLISECONDS;
    const turn = this.last.then(() => untilUnlocked(attempt, deadline));
    this.last = turn
      .catch((error: unknown) => {
        if (outageOf(error) === 'locked') this.timedOutAt = Date.now();
      })
      // Or a long line would be written in one turn of the event loop.
      .then(() => nextTurn());
    return turn;
  }
}
