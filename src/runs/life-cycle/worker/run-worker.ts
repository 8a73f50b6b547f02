import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { findGame } from '../../../games/registry.js';
import { Config } from '../../../platform/config/config.js';
import { isDatabaseOutage } from '../../../platform/database/outage.js';
import { succeedsWithin } from '../../../platform/deadline.js';
import { log } from '../../../platform/log.js';
import { Repeater } from '../../../platform/repeater.js';
import { JobQueue, type Job } from '../../queue/job-queue.js';
import { RunKinds } from '../model/run-kind.js';
import type { RunEntity } from '../model/run.entity.js';
import { Appetite } from './appetite.js';
import { RunAttempts } from './run-attempts.js';
import { RunCompletions } from './run-completions.js';
import { RunLine } from './run-line.js';

const RENEWALS_PER_LEASE = 3;

/** Takes jobs, holds their runs' leases while it works, and stores the outcome. */
@Injectable()
export class RunWorker implements OnModuleDestroy {
  private readonly held = new Set<RunEntity>();
  private readonly underWay = new Set<Promise<void>>();
  private readonly claims = new Set<Promise<unknown>>();
  private readonly renewer: Repeater;
  private readonly appetite: Appetite;
  private readonly line: RunLine;
  private stopping: Promise<void> | null = null;

  constructor(
    private readonly config: Config,
    private readonly queue: JobQueue,
    private readonly kinds: RunKinds,
    private readonly attempts: RunAttempts,
    private readonly completions: RunCompletions,
  ) {
    this.appetite = new Appetite(config.workerThreads);
    this.line = new RunLine(this.appetite.jobs);
    const pause = (config.leaseSeconds * 1000) / RENEWALS_PER_LEASE;
    this.renewer = new Repeater('Renewing leases', pause, async () => {
      // Most runs end long before their first lease does.
      const dueBefore = Date.now() + pause * (RENEWALS_PER_LEASE - 0.5);
      await attempts.renew(
        [...this.held].filter(({ leaseExpiresAt }) => leaseExpiresAt! < dueBefore),
      );
    });
  }

  start(): void {
    if (this.config.workerThreads === 0) return;
    this.renewer.start();
    this.queue.consume((job) => this.handle(job), this.appetite.jobs);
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
    await succeedsWithin(this.config.shutdownGraceSeconds * 1000, Promise.all(this.underWay));
    await this.renewer.stop();
    // A run that is being claimed just now must be handed back too.
    await Promise.allSettled(this.claims);
    const unfinished = [...this.held];
    this.held.clear();
    await Promise.allSettled(unfinished.map((run) => this.attempts.release(run)));
  }

  private async handle(job: Job): Promise<void> {
    if (this.stopping) return;
    const work = this.attempt(job).catch((error: unknown) => {
      log.warn({ err: error, ...job }, 'Lost the database during a run; the sweeper will queue it');
    });
    this.underWay.add(work);
    await work;
    this.underWay.delete(work);
  }

  private async attempt(job: Job): Promise<void> {
    const claim = this.claim(job);
    this.claims.add(claim);
    const run = await claim.finally(() => this.claims.delete(claim));
    if (!run) return;
    try {
      await this.resolve(run);
    } catch (error) {
      if (!this.held.has(run)) return;
      // No fault of the run's, so it must not count towards giving it up.
      if (isDatabaseOutage(error)) {
        await this.attempts.release(run);
        return;
      }
      log.error({ err: error, ...job }, 'An attempt at a run failed');
      const message = "Every attempt failed. The worker's log has the cause.";
      await this.attempts.fail(run, { code: 'INTERNAL', message });
    } finally {
      this.held.delete(run);
    }
  }

  private async claim(job: Job): Promise<RunEntity | null> {
    const run = await this.attempts.claim(job);
    if (run) this.held.add(run);
    return run;
  }

  private async resolve(run: RunEntity): Promise<void> {
    if (findGame(run.game)?.rulesVersion === run.rulesVersion) {
      await this.execute(run);
      return;
    }
    // Tried again like any failure: during an upgrade, another worker may have that version.
    await this.attempts.fail(run, {
      code: 'RULES_VERSION_UNAVAILABLE',
      message: `No worker has version ${run.rulesVersion} of the ${run.game} rules. Submit it again.`,
    });
  }

  private async execute(run: RunEntity): Promise<void> {
    const start = performance.now();
    const outcome = await this.line.execute(run, this.kinds.executor(run.kind));
    this.appetite.note(performance.now() - start);
    this.queue.setConcurrency(this.appetite.jobs);
    if (!outcome) await this.attempts.release(run);
    else if ('children' in outcome) await this.attempts.delegate(run, outcome);
    else await this.completions.complete({ run, ...outcome });
  }
}
