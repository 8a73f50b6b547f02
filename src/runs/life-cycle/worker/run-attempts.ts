import { Injectable } from '@nestjs/common';
import { LessThan, type FindOptionsWhere } from 'typeorm';
import { Config } from '../../../platform/config/config.js';
import { Database } from '../../../platform/database/database.js';
import { RunKinds, type Phase } from '../model/run-kind.js';
import { RunEntity, type RunFailure } from '../model/run.entity.js';
import { ending, queuedAgain, RunChanges, type Changes } from '../store/run-changes.js';
import { RunFamily } from '../store/run-family.js';

const FIRST_RETRY_MILLISECONDS = 1000;
const LONGEST_RETRY_MILLISECONDS = 60_000;

/** Each way for a worker's attempt at a run to end, other than completion. */
@Injectable()
export class RunAttempts {
  constructor(
    private readonly config: Config,
    private readonly database: Database,
    private readonly kinds: RunKinds,
    private readonly changes: RunChanges,
    private readonly family: RunFamily,
  ) {}

  /** Hands the run's next phase to its children. It stays RUNNING, with no worker and no lease. */
  async delegate(run: RunEntity, phase: Phase): Promise<void> {
    await this.database.write(async (manager) => {
      const waiting = await this.changes.apply(run, held(run), {
        phase: run.phase + 1,
        state: phase.state,
        output: phase.output ?? null,
        waitingFor: phase.children.length,
        phaseProgress: Math.max(run.progress, phase.progress),
        leaseExpiresAt: null,
        failures: 0,
        // So that nothing of this attempt, such as a late renewal, can touch the waiting row.
        attempt: run.attempt + 1,
      });
      if (!waiting) return;
      await this.kinds.executor(run.kind).store?.([{ ...phase, run }], manager);
      await this.family.spawn(waiting, phase.children);
    });
  }

  /** Queues the run for another try after a pause, or gives it up if it has failed too often. */
  async fail(run: RunEntity, error: RunFailure, expected = held(run)): Promise<void> {
    const failures = run.failures + 1;
    const pause = Math.min(FIRST_RETRY_MILLISECONDS << run.failures, LONGEST_RETRY_MILLISECONDS);
    if (failures >= this.config.maxAttempts) await this.abandon(run, error, expected);
    else await this.changes.apply(run, expected, { ...queuedAgain(run, pause), failures });
  }

  /** Ends the run as FAILED, and its parent too. */
  async abandon(run: RunEntity, error: RunFailure, expected = held(run)): Promise<void> {
    const changes: Changes = { ...ending('FAILED'), error, failures: run.failures + 1 };
    await this.database.write(async () => {
      const parent = await this.lockParent(run);
      const failed = await this.changes.apply(run, expected, changes);
      if (failed && parent) await this.family.childFailed(parent, failed);
    });
  }

  /** Takes the run from a worker whose lease ran out before the given time. */
  async reclaim(run: RunEntity, expiredBefore: number): Promise<void> {
    const message = 'The worker stopped before it had finished, on every attempt.';
    const expected = { ...held(run), leaseExpiresAt: LessThan(expiredBefore) };
    await this.fail(run, { code: 'WORKER_LOST', message }, expected);
  }

  /** Hands back runs that this worker will not finish, through no fault of theirs. */
  async release(runs: readonly RunEntity[]): Promise<void> {
    // One at a time: a transaction over many rows could deadlock with one that stops a family.
    for (const run of runs) await this.changes.apply(run, held(run), queuedAgain(run));
    if (runs.length > 0) this.changes.wakeWorkers(runs.length);
  }

  private async lockParent({ parentId }: RunEntity): Promise<RunEntity | null> {
    return parentId === null ? null : this.changes.lock(parentId);
  }
}

export function held({ id, attempt }: RunEntity): FindOptionsWhere<RunEntity> {
  return { id, attempt, status: 'RUNNING' };
}
