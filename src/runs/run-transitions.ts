import { Injectable } from '@nestjs/common';
import { In, LessThan, type FindOptionsWhere } from 'typeorm';
import { Config } from '../platform/config/config.js';
import { Database } from '../platform/database/database.js';
import { log } from '../platform/log.js';
import { JobQueue, type Job } from '../platform/queue/job-queue.js';
import { RunEndings } from './run-endings.js';
import type { Completion } from './run-kind.js';
import { hasEnded, UNFINISHED_STATUSES } from './run-status.js';
import { RunWatcher } from './run-watcher.js';
import { RunEntity, type RunFailure } from './run.entity.js';

const FIRST_RETRY_MILLISECONDS = 1000;
const LONGEST_RETRY_MILLISECONDS = 60_000;

type Changes = Pick<RunEntity, 'status'> & Partial<RunEntity>;

export function jobFor({ id, attempt, turn }: Pick<RunEntity, 'id' | 'attempt' | 'turn'>): Job {
  return { runId: id, attempt, turn };
}

/**
 * Every change of a run's status. Each is a write that applies only if the row still stands as
 * expected, so a job that is delivered twice, or a worker that was given up on, changes nothing.
 */
@Injectable()
export class RunTransitions {
  constructor(
    private readonly config: Config,
    private readonly database: Database,
    private readonly queue: JobQueue,
    private readonly endings: RunEndings,
    private readonly watcher: RunWatcher,
  ) {}

  /** Wakes workers once the rows are committed. If the queue is down, the sweeper does it later. */
  offer(runs: readonly RunEntity[]): void {
    this.database.afterCommit(() => {
      this.queue.enqueue(runs.map(jobFor)).catch((error: unknown) => {
        log.debug({ err: error }, 'Left the runs for the sweeper to queue');
      });
    });
  }

  /** Takes the run's lease. Null if the job is stale. */
  claim({ runId, attempt }: Job): Promise<RunEntity | null> {
    return this.database.write(async (manager) => {
      const expected = { id: runId, attempt, status: 'QUEUED' } as const;
      const run = await manager.findOneBy(RunEntity, expected);
      if (!run) return null;
      const startedAt = run.startedAt ?? Date.now();
      return this.change(run, expected, {
        status: 'RUNNING',
        leaseExpiresAt: this.leaseEnd(),
        startedAt,
      });
    });
  }

  async renew(runs: readonly RunEntity[]): Promise<void> {
    await this.database.write(async (manager) => {
      await manager.update(RunEntity, runs.map(held), { leaseExpiresAt: this.leaseEnd() });
    });
  }

  async complete(run: RunEntity, completion: Completion): Promise<void> {
    await this.database.write(async (manager) => {
      const changes = { ...ending('COMPLETED'), progress: 1, output: completion.output };
      if (await this.change(run, held(run), changes)) await completion.store(manager);
    });
  }

  /** Queues the run for another try after a pause, or gives it up if it has failed too often. */
  async fail(run: RunEntity, error: RunFailure, expected = held(run)): Promise<void> {
    const failures = run.failures + 1;
    const pause = Math.min(FIRST_RETRY_MILLISECONDS << run.failures, LONGEST_RETRY_MILLISECONDS);
    const next =
      failures < this.config.maxAttempts ? queuedAgain(run, pause) : { ...ending('FAILED'), error };
    await this.change(run, expected, { ...next, failures });
  }

  /** Takes the run from a worker whose lease ran out before the given time. */
  async reclaim(run: RunEntity, expiredBefore: number): Promise<void> {
    const message = 'The worker stopped before it had finished, on every attempt.';
    const expected = { ...held(run), leaseExpiresAt: LessThan(expiredBefore) };
    await this.fail(run, { code: 'WORKER_LOST', message }, expected);
  }

  /** Hands back a run that this worker will not finish, through no fault of the run's. */
  async release(run: RunEntity): Promise<void> {
    await this.change(run, held(run), queuedAgain(run, 0));
  }

  async cancel(run: RunEntity): Promise<void> {
    await this.change(run, { id: run.id, status: In(UNFINISHED_STATUSES) }, ending('CANCELLED'));
  }

  /** Gives a failed or cancelled run a fresh start. */
  async retry(run: RunEntity, turn: number): Promise<void> {
    const { id, attempt, status } = run;
    const untried = { turn, failures: 0, error: null, startedAt: null, finishedAt: null };
    const changes = { ...queuedAgain(run, 0), ...untried };
    const queued = await this.change(run, { id, attempt, status }, changes);
    if (queued) this.offer([queued]);
  }

  /** The run as it now stands, or null if it no longer stood as expected. */
  private change(
    run: RunEntity,
    expected: FindOptionsWhere<RunEntity>,
    changes: Changes,
  ): Promise<RunEntity | null> {
    return this.database.write(async (manager) => {
      const { affected } = await manager.update(RunEntity, expected, changes);
      if (affected !== 1) return null;
      const changed = Object.assign(new RunEntity(), run, changes);
      if (hasEnded(changed)) await this.endings.tell([changed], manager);
      this.watcher.announce(run.id, changed);
      return changed;
    });
  }

  private leaseEnd(): number {
    return Date.now() + this.config.leaseSeconds * 1000;
  }
}

function held({ id, attempt }: RunEntity): FindOptionsWhere<RunEntity> {
  return { id, attempt, status: 'RUNNING' };
}

function ending(status: 'COMPLETED' | 'FAILED' | 'CANCELLED'): Changes {
  return { status, leaseExpiresAt: null, finishedAt: Date.now() };
}

function queuedAgain({ attempt }: RunEntity, pauseMilliseconds: number): Changes {
  const dueAt = Date.now() + pauseMilliseconds;
  return { status: 'QUEUED', attempt: attempt + 1, dueAt, leaseExpiresAt: null };
}
