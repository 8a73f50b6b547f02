import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { findGame } from '../../../games/registry.js';
import { Config } from '../../../platform/config/config.js';
import { isDatabaseOutage } from '../../../platform/database/outage.js';
import { succeedsWithin } from '../../../platform/deadline.js';
import { log } from '../../../platform/log.js';
import { JobQueue } from '../../queue/job-queue.js';
import { RunKinds } from '../model/run-kind.js';
import type { RunEntity } from '../model/run.entity.js';
import { RunAttempts } from './run-attempts.js';
import { RunClaims } from './run-claims.js';
import { RunCompletions } from './run-completions.js';
import { RunLeases } from './run-leases.js';

/** While one job's result is being stored, another keeps the thread busy. */
const JOBS_PER_THREAD = 2;
/** A database that takes a claim may still refuse a log, as one on a full disk does. */
const OUTAGE_PAUSE_MILLISECONDS = 2000;

/** For each job, it claims what is next in the database, works on it, and stores the outcome. */
@Injectable()
export class RunWorker implements OnModuleDestroy {
  private readonly underWay = new Set<Promise<void>>();
  private readonly claiming = new Set<Promise<unknown>>();
  private stopping: Promise<void> | null = null;

  constructor(
    private readonly config: Config,
    private readonly queue: JobQueue,
    private readonly kinds: RunKinds,
    private readonly claims: RunClaims,
    private readonly leases: RunLeases,
    private readonly attempts: RunAttempts,
    private readonly completions: RunCompletions,
  ) {}

  start(): void {
    if (this.config.workerThreads === 0) return;
    this.leases.start();
    this.queue.consume(() => this.handleJob(), this.config.workerThreads * JOBS_PER_THREAD);
  }

  onModuleDestroy(): Promise<void> {
    return this.stop();
  }

  /** Lets the runs under way finish, and hands back those that need longer than the grace. */
  stop(): Promise<void> {
    return (this.stopping ??= this.windDown());
  }

  private async windDown(): Promise<void> {
    await this.queue.stopConsuming();
    await succeedsWithin(
      this.config.shutdownGraceSeconds * 1000,
      Promise.allSettled(this.underWay),
    );
    // A run that is being claimed just now must be handed back too.
    await Promise.allSettled(this.claiming);
    // If the database is down, their leases will run out.
    await this.attempts.release(await this.leases.stop()).catch(() => undefined);
  }

  private async handleJob(): Promise<void> {
    if (this.stopping) return;
    try {
      await within(this.underWay, this.workOnNext());
    } catch (error) {
      log.warn({ err: error }, 'Lost the database during a run; the sweeper will queue it');
      await sleep(OUTAGE_PAUSE_MILLISECONDS, undefined, { ref: false });
    }
  }

  private async workOnNext(): Promise<void> {
    const { runs, signal } = await within(this.claiming, this.claim());
    try {
      if (runs.length > 1) await this.executeHandful(runs, signal);
      else if (runs.length === 1) await this.executeAlone(runs[0]!, signal);
    } catch (error) {
      if (!signal.aborted) await this.giveUp(runs, error);
    } finally {
      this.leases.drop(runs);
    }
  }

  private async claim(): Promise<{ runs: RunEntity[]; signal: AbortSignal }> {
    const runs = await this.claims.claimNext(this.leases.newExpiry());
    return { runs, signal: this.leases.hold(runs) };
  }

  private async executeAlone(run: RunEntity, signal: AbortSignal): Promise<void> {
    if (!hasRulesFor(run)) {
      // Tried again like any failure: during an upgrade, another worker may have that version.
      await this.attempts.fail(run, {
        code: 'RULES_VERSION_UNAVAILABLE',
        message: `No worker has version ${run.rulesVersion} of the ${run.game} rules. Submit it again.`,
      });
      return;
    }
    const outcome = await this.kinds.executor(run.kind).execute(run, signal);
    if ('children' in outcome) await this.attempts.delegate(run, outcome);
    else if ('failure' in outcome) await this.attempts.abandon(run, outcome.failure);
    else await this.completions.complete([{ ...outcome, run }]);
  }

  /** Hands back the runs that it cannot complete at once. Each will then be tried alone. */
  private async executeHandful(runs: RunEntity[], signal: AbortSignal): Promise<void> {
    const playable = runs.filter(hasRulesFor);
    const outcomes = await this.kinds.executor(runs[0]!.kind).executeQuick!(playable, signal);
    const finished = outcomes.flatMap((outcome, place) =>
      outcome ? { ...outcome, run: playable[place]! } : [],
    );
    await this.completions.complete(finished);
    await this.attempts.release(runs.filter((run) => !finished.some((one) => one.run === run)));
  }

  /** Only a run that fails alone, and with the database up, is to blame. */
  private async giveUp(runs: RunEntity[], error: unknown): Promise<void> {
    const isOutage = isDatabaseOutage(error);
    if (isOutage || runs.length > 1) {
      await this.attempts.release(runs);
      if (isOutage) throw error;
      return;
    }
    const run = runs[0]!;
    log.error({ err: error, runId: run.id, attempt: run.attempt }, 'An attempt at a run failed');
    const message = "Every attempt failed. The worker's log has the cause.";
    await this.attempts.fail(run, { code: 'INTERNAL', message });
  }
}

function hasRulesFor({ game, rulesVersion }: RunEntity): boolean {
  return findGame(game)?.rulesVersion === rulesVersion;
}

/** Keeps the work in the set until it has settled. */
function within<Value>(set: Set<Promise<unknown>>, work: Promise<Value>): Promise<Value> {
  set.add(work);
  return work.finally(() => set.delete(work));
}
