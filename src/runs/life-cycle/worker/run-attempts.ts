import { Injectable } from '@nestjs/common';
import { In, LessThan, type FindOptionsWhere } from 'typeorm';
import { Config } from '../../../platform/config/config.js';
import { Database } from '../../../platform/database/database.js';
import { grouped } from '../../../platform/database/grouped.js';
import { jobId, type Job } from '../../queue/job-queue.js';
import type { Phase } from '../model/run-kind.js';
import { RunEntity, type RunFailure } from '../model/run.entity.js';
import { ending, jobFor, queuedAgain, RunChanges, type Changes } from '../store/run-changes.js';
import { RunFamily } from '../store/run-family.js';
import { RunWatcher } from '../store/run-watcher.js';

const FIRST_RETRY_MILLISECONDS = 1000;
const LONGEST_RETRY_MILLISECONDS = 60_000;

/** One worker's attempt at a run, from taking its lease to each end other than completion. */
@Injectable()
export class RunAttempts {
  /** Takes the run's lease. Null if the job is stale. */
  readonly claim = grouped((jobs: Job[]) => this.claimAll(jobs));

  constructor(
    private readonly config: Config,
    private readonly database: Database,
    private readonly changes: RunChanges,
    private readonly family: RunFamily,
    private readonly watcher: RunWatcher,
  ) {}

  /** One at a time: a statement over many rows could deadlock with one that stops a family. */
  async renew(runs: readonly RunEntity[]): Promise<void> {
    for (const run of runs) {
      await this.database.write((manager) =>
        manager.update(RunEntity, held(run), { leaseExpiresAt: this.leaseEnd() }),
      );
    }
  }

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
      await phase.store?.(manager);
      await this.family.spawn(waiting, phase.children);
    });
  }

  /** Queues the run for another try after a pause, or gives it up if it has failed too often. */
  async fail(run: RunEntity, error: RunFailure, expected = held(run)): Promise<void> {
    const failures = run.failures + 1;
    const pause = Math.min(FIRST_RETRY_MILLISECONDS << run.failures, LONGEST_RETRY_MILLISECONDS);
    const isFinal = failures >= this.config.maxAttempts;
    const next: Changes = isFinal ? { ...ending('FAILED'), error } : queuedAgain(run, pause);
    await this.database.write(async () => {
      const parent = isFinal ? await this.lockParent(run) : null;
      const failed = await this.changes.apply(run, expected, { ...next, failures });
      if (failed && parent) await this.family.childFailed(parent, failed);
    });
  }

  /** Takes the run from a worker whose lease ran out before the given time. */
  async reclaim(run: RunEntity, expiredBefore: number): Promise<void> {
    const message = 'The worker stopped before it had finished, on every attempt.';
    const expected = { ...held(run), leaseExpiresAt: LessThan(expiredBefore) };
    await this.fail(run, { code: 'WORKER_LOST', message }, expected);
  }

  /** Hands back a run that this worker will not finish, through no fault of the run's. */
  async release(run: RunEntity): Promise<void> {
    const released = await this.changes.apply(run, held(run), queuedAgain(run));
    if (released) this.changes.offer([released]);
  }

  /** Passes over a row that someone is changing. If it stays queued, the sweeper offers it again. */
  private claimAll(jobs: readonly Job[]): Promise<(RunEntity | null)[]> {
    return this.database.write(async (manager) => {
      const query = this.changes.locking(
        manager,
        jobs.map(({ runId }) => runId),
      );
      const rows = await query.addSelect('run.state').setOnLocked('skip_locked').getMany();
      const queued = new Map(
        rows.filter(({ status }) => status === 'QUEUED').map((run) => [jobId(jobFor(run)), run]),
      );
      const now = Date.now();
      const changes = { status: 'RUNNING', leaseExpiresAt: this.leaseEnd() } as const;
      const claims = jobs.map((job) => {
        const run = queued.get(jobId(job));
        queued.delete(jobId(job));
        return run ? Object.assign(run, changes, { startedAt: run.startedAt ?? now }) : null;
      });
      const claimed = claims.filter((run) => run !== null);
      if (claimed.length === 0) return claims;
      await manager.update(
        RunEntity,
        { id: In(claimed.map(({ id }) => id)) },
        { ...changes, startedAt: () => `COALESCE("startedAt", ${now})` },
      );
      for (const run of claimed) this.watcher.announce(run.id, run);
      return claims;
    });
  }

  private async lockParent({ parentId }: RunEntity): Promise<RunEntity | null> {
    return parentId === null ? null : this.changes.lock(parentId);
  }

  private leaseEnd(): number {
    return Date.now() + this.config.leaseSeconds * 1000;
  }
}

function held({ id, attempt }: RunEntity): FindOptionsWhere<RunEntity> {
  return { id, attempt, status: 'RUNNING' };
}
