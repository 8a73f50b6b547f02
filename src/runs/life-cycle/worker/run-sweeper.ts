import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LessThan, LessThanOrEqual } from 'typeorm';
import { UserTokens } from '../../../access/users/user-tokens.js';
import { Database } from '../../../platform/database/database.js';
import { log } from '../../../platform/log.js';
import { Repeater } from '../../../platform/repeater.js';
import { RunEntity } from '../model/run.entity.js';
import { Idempotency } from '../store/idempotency.js';
import { RunChanges } from '../store/run-changes.js';
import { RunAttempts } from './run-attempts.js';

const SWEEP_PAUSE_MILLISECONDS = 1000;
const TIDY_PAUSE_MILLISECONDS = 60 * 60 * 1000;

/** Finds the runs that no one is going to work on, and queues them. Every process sweeps. */
@Injectable()
export class RunSweeper implements OnModuleDestroy {
  private readonly chores = [
    new Repeater('Sweeping runs', SWEEP_PAUSE_MILLISECONDS, async () => {
      await this.reclaimLeases(Date.now());
      if (await this.isAnyRunDue()) this.changes.wakeWorkers();
    }),
    new Repeater('Forgetting old idempotency keys', TIDY_PAUSE_MILLISECONDS, () =>
      this.idempotency.forgetExpired(),
    ),
    new Repeater('Forgetting expired tokens', TIDY_PAUSE_MILLISECONDS, () =>
      this.tokens.forgetExpired(),
    ),
  ];

  constructor(
    private readonly database: Database,
    private readonly changes: RunChanges,
    private readonly attempts: RunAttempts,
    private readonly idempotency: Idempotency,
    private readonly tokens: UserTokens,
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
      log.warn(
        { runId: run.id, attempt: run.attempt },
        'A worker stopped during a run; taking the run back',
      );
      await this.attempts.reclaim(run, expiredBefore);
    }
  }

  private isAnyRunDue(): Promise<boolean> {
    return this.database.read((manager) =>
      manager.existsBy(RunEntity, { status: 'QUEUED', dueAt: LessThanOrEqual(Date.now()) }),
    );
  }
}
