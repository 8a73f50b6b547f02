import { AsyncLocalStorage } from 'node:async_hooks';
import type { OnApplicationShutdown } from '@nestjs/common';
import type { DataSource, EntityManager } from 'typeorm';
import { log } from '../log.js';
import { withWriteLock } from './sqlite-locks.js';

export type Work<Value> = (manager: EntityManager) => Promise<Value>;

export type GatheredWrite<Item> = (manager: EntityManager, items: Item[]) => Promise<void>;

/** One stay inside the gate. */
interface Visit {
  manager: EntityManager;
  /** Null outside a transaction. */
  afterCommit: (() => void)[] | null;
  gathered: Map<GatheredWrite<never>, unknown[]>;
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

  constructor(private readonly source: DataSource) {}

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
    const value = await (visit ? transact() : this.inTurn(transact));
    for (const effect of afterCommit) this.runOutside(effect);
    return value;
  }

  /**
   * Puts a write off to the end of the transaction, where `writeAll` is called once with all the
   * items that were gathered for it. So many runs that end together share a statement.
   */
  gather<Item>(writeAll: GatheredWrite<Item>, items: readonly Item[]): Promise<void> {
    return this.write(() => {
      const { gathered } = this.currentVisit()!;
      gathered.set(writeAll, (gathered.get(writeAll) ?? []).concat(items));
      return Promise.resolve();
    });
  }

  /** Holds an effect back until the open transaction commits, and drops it on a rollback. */
  afterCommit(effect: () => void): void {
    const effects = this.currentVisit()?.afterCommit;
    if (effects) effects.push(effect);
    else this.runOutside(effect);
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
    const visit: Visit = { manager, afterCommit, gathered: new Map(), isOpen: true };
    try {
      return await this.visits.run(visit, async () => {
        const value = await work(manager);
        for (const [writeAll, items] of visit.gathered) await writeAll(manager, items as never[]);
        return value;
      });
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
    if (!this.isSqlite) return this.source.transaction(work);
    return withWriteLock(this.source.manager, () => work(this.source.manager));
  }
}
