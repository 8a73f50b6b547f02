import { AsyncLocalStorage } from 'node:async_hooks';
import type { OnApplicationShutdown } from '@nestjs/common';
import type { DataSource, EntityManager } from 'typeorm';
import { log } from '../log.js';
import { inPostgresTransaction, isDeadlock } from './postgres-transaction.js';
import { Refusals } from './refusals.js';
import { neverBlock, untilUnlocked, WaitingWrites, withWriteLock } from './sqlite-locks.js';

export type Work<Value> = (manager: EntityManager) => Promise<Value>;

const TRIES_AT_DEADLOCK = 4;

/** One stay inside the gate. */
interface Visit {
  manager: EntityManager;
  /** Null outside a transaction. */
  afterCommit: (() => void)[] | null;
  /** False once the work has ended: a timer that it started must queue like anyone else. */
  isOpen: boolean;
}

/**
 * The gate through which all database work goes. TypeORM has a single SQLite connection, on which
 * one request's rollback would erase another's insert, so there the gate admits one caller at a
 * time. It is re-entrant. Never hold it across a wait or a network call.
 */
export class Database implements OnApplicationShutdown {
  private readonly visits = new AsyncLocalStorage<Visit | undefined>();
  private lastInLine: Promise<unknown> = Promise.resolve();
  private readonly waitingWrites = new WaitingWrites();
  private readonly refusals = new Refusals((work) => this.write(work));

  constructor(private readonly source: DataSource) {
    if (this.isSqlite) neverBlock(source);
  }

  get isSqlite(): boolean {
    return this.source.options.type === 'better-sqlite3';
  }

  /** Reads. Inside `write`, it sees that transaction's changes. */
  read<Value>(work: Work<Value>): Promise<Value> {
    const visit = this.currentVisit();
    if (visit) return work(visit.manager);
    return this.inTurn(() => this.visit(this.source.manager, null, work));
  }

  /** Runs the work in one transaction, or as part of the one that is already open. */
  async write<Value>(work: Work<Value>): Promise<Value> {
    const visit = this.currentVisit();
    if (visit?.afterCommit) return work(visit.manager);

    const afterCommit: (() => void)[] = [];
    const transact = (): Promise<Value> =>
      this.transaction((manager) => this.visit(manager, afterCommit, work));
    // With WAL, only BEGIN can find the lock taken, so no work is done twice.
    const written = visit
      ? untilUnlocked(transact)
      : this.waitingWrites.run(() => this.inTurn(transact));
    const value = await written.catch((error: unknown) => {
      this.refusals.note(error);
      throw error;
    });
    for (const effect of afterCommit) this.runOutside(effect);
    return value;
  }

  /**
   * For work that locks too many rows to take them in the workers' order, as a cascade does. It
   * starts again if it loses a deadlock, so it must change nothing outside the database.
   */
  async writeRepeatable<Value>(work: Work<Value>): Promise<Value> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.write(work);
      } catch (error) {
        const isNested = Boolean(this.currentVisit()?.afterCommit);
        if (isNested || !isDeadlock(error) || tries === TRIES_AT_DEADLOCK) throw error;
      }
    }
  }

  /** Holds an effect back until the open transaction commits, and drops it on a rollback. */
  afterCommit(effect: () => void): void {
    const effects = this.currentVisit()?.afterCommit;
    if (effects) effects.push(effect);
    else this.runOutside(effect);
  }

  /** Fails if the database does not answer, or refuses writes, as a standby or a full one does. */
  async requireWritable(): Promise<void> {
    const query = this.isSqlite
      ? 'SELECT 1'
      : `SELECT 1 WHERE current_setting('transaction_read_only') = 'off'`;
    const rows = await this.read((manager) => manager.query<unknown[]>(query));
    if (rows.length === 0) throw new Error('The database is read-only.');
    await this.refusals.requireOver();
  }

  async onApplicationShutdown(): Promise<void> {
    await this.inTurn(() => this.source.destroy());
  }

  /** Work that an effect starts must queue for the gate, and its failure undoes no commit. */
  private runOutside(effect: () => void): void {
    try {
      this.visits.run(undefined, effect);
    } catch (error) {
      log.error({ err: error }, 'An effect failed after its commit');
    }
  }

  private currentVisit(): Visit | undefined {
    const visit = this.visits.getStore();
    return visit?.isOpen ? visit : undefined;
  }

  private async visit<Value>(
    manager: EntityManager,
    afterCommit: Visit['afterCommit'],
    work: Work<Value>,
  ): Promise<Value> {
    const visit: Visit = { manager, afterCommit, isOpen: true };
    try {
      return await this.visits.run(visit, () => work(manager));
    } finally {
      visit.isOpen = false;
    }
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    if (!this.isSqlite) return work();
    const turn = this.lastInLine.then(work);
    this.lastInLine = turn.catch(() => undefined);
    return turn;
  }

  private transaction<Value>(work: Work<Value>): Promise<Value> {
    if (!this.isSqlite) return inPostgresTransaction(this.source, work);
    return withWriteLock(this.source.manager, () => work(this.source.manager));
  }
}
