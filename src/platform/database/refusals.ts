import type { EntityManager } from 'typeorm';
import { isDatabaseOutage, outageOf } from './outage.js';

/** How long a refused write speaks for itself, before the database is tried again. */
const REFUSAL_MILLISECONDS = 3000;
/** A small write proves nothing: it may fit into a page that the database already has. */
const TRIAL_KIBIBYTES = 1024;

const SQLITE_TRIAL = [
  `CREATE TABLE trial_write AS SELECT zeroblob(${TRIAL_KIBIBYTES} * 1024) AS filling`,
  'DROP TABLE trial_write',
];

/** A temporary table stays out of the write-ahead log, for lack of which PostgreSQL would stop. */
const POSTGRES_TRIAL = [
  `CREATE TEMPORARY TABLE trial_write ON COMMIT DROP AS
   SELECT repeat('x', 1024) AS filling FROM generate_series(1, ${TRIAL_KIBIBYTES})`,
];

/** Remembers a write that failed for a held lock or a full disk, until a trial write passes. */
export class Refusals {
  private lastAt: number | null = null;

  constructor(
    private readonly write: (work: (manager: EntityManager) => Promise<void>) => Promise<void>,
  ) {}

  note(error: unknown): void {
    const outage = outageOf(error);
    if (outage === 'locked' || outage === 'full') this.lastAt = Date.now();
  }

  /** A process that is not ready gets no requests, so it must find out by a write of its own. */
  async requireOver(): Promise<void> {
    if (this.lastAt === null) return;
    const now = Date.now();
    if (now - this.lastAt < REFUSAL_MILLISECONDS) throw new Error('The database refuses writes.');
    this.lastAt = now;
    await this.write(writeTrial).catch((error: unknown) => {
      // A role that may not make the table must not stay unready for good.
      if (isDatabaseOutage(error)) throw error;
    });
    if (this.lastAt === now) this.lastAt = null;
  }
}

/** It leaves nothing behind. */
async function writeTrial(manager: EntityManager): Promise<void> {
  const statements = manager.dataSource.options.type === 'postgres' ? POSTGRES_TRIAL : SQLITE_TRIAL;
  for (const statement of statements) await manager.query(statement);
}
