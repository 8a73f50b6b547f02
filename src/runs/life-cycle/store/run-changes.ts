import { Injectable } from '@nestjs/common';
import { In, type EntityManager, type FindOptionsWhere, type SelectQueryBuilder } from 'typeorm';
import { Database } from '../../../platform/database/database.js';
import { log } from '../../../platform/log.js';
import { JobQueue } from '../../queue/job-queue.js';
import { hasEnded } from '../model/run-status.js';
import { RunEntity } from '../model/run.entity.js';
import { RunEndings } from './run-endings.js';
import { RunWatcher } from './run-watcher.js';

export type Changes = Partial<RunEntity>;

/** A worker that leaves runs behind wakes two more, so work spreads fast and few jobs wait. */
export const MOST_WAITING_JOBS = 2;

/** What a run that starts afresh forgets. */
export const UNTRIED: Changes = { failures: 0, error: null, finishedAt: null };

export function ending(status: 'COMPLETED' | 'FAILED' | 'CANCELLED'): Changes {
  return {
    status,
    leaseExpiresAt: null,
    finishedAt: Date.now(),
    ...(status === 'COMPLETED' && { state: null }),
  };
}

export function queuedAgain(
  { attempt }: Pick<RunEntity, 'attempt'>,
  pauseMilliseconds = 0,
): Changes {
  const dueAt = Date.now() + pauseMilliseconds;
  return { status: 'QUEUED', attempt: attempt + 1, dueAt, leaseExpiresAt: null };
}

/**
 * How a run's row changes: by a write that applies only if the row still stands as expected. So a
 * worker that was given up on changes nothing.
 */
@Injectable()
export class RunChanges {
  constructor(
    private readonly database: Database,
    private readonly queue: JobQueue,
    private readonly endings: RunEndings,
    private readonly watcher: RunWatcher,
  ) {}

  /** The run as it now stands, or null if it no longer stood as expected. */
  apply(
    run: RunEntity,
    expected: FindOptionsWhere<RunEntity>,
    changes: Changes,
  ): Promise<RunEntity | null> {
    return this.database.write(async (manager) => {
      const { affected } = await manager.update(RunEntity, expected, changes);
      if (affected !== 1) return null;
      const changed = { ...run, ...changes };
      if (changes.status && hasEnded(changed)) await this.endings.tell([changed], manager);
      this.watcher.announce(run.id, changed);
      return changed;
    });
  }

  /**
   * Wakes workers for this many runs, once their rows are committed. If the queue is down, the
   * sweeper does it later.
   */
  wakeWorkers(runs = 1): void {
    this.database.afterCommit(() => {
      this.queue.topUp(Math.min(runs, MOST_WAITING_JOBS)).catch((error: unknown) => {
        log.debug({ err: error }, 'Left the runs for the sweeper to queue');
      });
    });
  }

  /**
   * Holds a run's row until the transaction ends, and reads it. Whatever changes a parent and its
   * children locks the parent first, so that no two transactions wait for each other.
   */
  lock(id: string): Promise<RunEntity | null> {
    return this.database.write((manager) => this.locking(manager, [id]).getOne());
  }

  /**
   * A query that holds the rows that it reads, taking them in one order everywhere. It asks by id
   * alone: given a status too, a planner with old statistics would scan the whole queue.
   */
  locking(manager: EntityManager, ids: readonly string[]): SelectQueryBuilder<RunEntity> {
    const query = manager
      .createQueryBuilder(RunEntity, 'run')
      .where({ id: In(ids) })
      .orderBy('run.id');
    return this.database.isSqlite ? query : query.setLock('for_no_key_update');
  }
}
