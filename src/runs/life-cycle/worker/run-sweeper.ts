import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LessThan, LessThanOrEqual } from 'typeorm';
import { Database } from '../../../platform/database/database.js';
import { log } from '../../../platform/log.js';
import { Repeater } from '../../../platform/repeater.js';
import { JobQueue } from '../../queue/job-queue.js';
import { RunEntity } from '../model/run.entity.js';
import { Idempotency } from '../store/idempotency.js';
import { jobFor } from '../store/run-changes.js';
import { RunAttempts } from './run-attempts.js';

const SWEEP_PAUSE_MILLISECONDS = 1000;
const TIDY_PAUSE_MILLISECONDS = 60 * 60 * 1000;
const RUNS_PER_PAGE = 200;

/** Finds the runs that no one is going to work on, and queues them. Every process sweeps. */
@Injectable()
export class RunSweeper implements OnModuleDestroy {
  private readonly chores = [
    new Repeater('Sweeping runs', SWEEP_PAUSE_MILLISECONDS, async () => {
      await this.reclaimLeases(Date.now());
      await this.replaceMissingJobs();
    }),
    new Repeater('Forgetting old idempotency keys', TIDY_PAUSE_MILLISECONDS, () =>
      this.idempotency.forgetExpired(),
    ),
  ];

  constructor(
    private readonly database: Database,
    private readonly queue: JobQueue,
    private readonly attempts: RunAttempts,
    private readonly idempotency: Idempotency,
  ) {}

  async start(): Promise<void> {
    // SQLite has one server, so whoever held a lease before this start is gone.
    if (this.database.isSqlite) await this.reclaimLeases(Number.MAX_SAFE_INTEGER);
    for (const chore of this.chores) chore.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.chores.map((chore) => chore.stop()));
  }

  private async reclaimLeases(expiredBefore: number): Promise<void> {
    const abandoned = await this.database.read((manager) =>
      manager.findBy(RunEntity, { status: 'RUNNING', leaseExpiresAt: LessThan(expiredBefore) }),
    );
    for (const run of abandoned) {
      log.warn(jobFor(run), 'A worker stopped during a run; taking the run back');
      await this.attempts.reclaim(run, expiredBefore);
    }
  }

  /**
   * Works from the head of the queue, and stops at a page whose last run has its job. That keeps
   * a sweep cheap behind a long queue, and a run that lost its job soon is at the head.
   */
  private async replaceMissingJobs(): Promise<void> {
    let after = { turn: 0, id: '' };
    for (;;) {
      const runs = await this.database.read((manager) =>
        manager
          .createQueryBuilder(RunEntity, 'run')
          .select(['run.id', 'run.attempt', 'run.turn'])
          .where({ status: 'QUEUED', dueAt: LessThanOrEqual(Date.now()) })
          .andWhere('(run.turn, run.id) > (:turn, :id)', { turn: after.turn, id: after.id })
          .orderBy({ 'run.turn': 'ASC', 'run.id': 'ASC' })
          .limit(RUNS_PER_PAGE)
          .getMany(),
      );
      const missing = await this.queue.missing(runs.map(jobFor));
      if (missing.length === 0) return;
      await this.queue.enqueue(missing);
      after = runs.at(-1)!;
      if (missing.at(-1)!.runId !== after.id) return;
    }
  }
}
