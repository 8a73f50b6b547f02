import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Config } from '../../../platform/config/config.js';
import { Database } from '../../../platform/database/database.js';
import { Repeater } from '../../../platform/repeater.js';
import { RunEntity } from '../model/run.entity.js';
import { held } from './run-attempts.js';

const RENEWALS_PER_LEASE = 3;
const CHECK_PAUSE_MILLISECONDS = 50;

/** The runs that this worker holds. It renews their leases, and finds out when one is taken away. */
@Injectable()
export class RunLeases {
  private readonly holdings = new Map<RunEntity, AbortController>();
  private readonly leaseMilliseconds: number;
  private readonly chores: Repeater[];

  constructor(
    config: Config,
    private readonly database: Database,
  ) {
    this.leaseMilliseconds = config.leaseSeconds * 1000;
    const renewalPause = this.leaseMilliseconds / RENEWALS_PER_LEASE;
    this.chores = [
      new Repeater('Renewing leases', renewalPause, () => this.renew(renewalPause)),
      new Repeater('Checking leases', CHECK_PAUSE_MILLISECONDS, () => this.abortLost()),
    ];
  }

  start(): void {
    for (const chore of this.chores) chore.start();
  }

  /** Aborts the work on every run that is still held, and gives those runs. */
  async stop(): Promise<RunEntity[]> {
    await Promise.all(this.chores.map((chore) => chore.stop()));
    const runs = [...this.holdings.keys()];
    for (const run of runs) this.holdings.get(run)!.abort();
    return runs;
  }

  /** When a lease that begins now runs out. */
  newExpiry(): number {
    return Date.now() + this.leaseMilliseconds;
  }

  /** The signal aborts once the worker holds none of the runs any longer. */
  hold(runs: readonly RunEntity[]): AbortSignal {
    const controller = new AbortController();
    for (const run of runs) this.holdings.set(run, controller);
    return controller.signal;
  }

  drop(runs: readonly RunEntity[]): void {
    for (const run of runs) this.holdings.delete(run);
  }

  private async renew(pause: number): Promise<void> {
    // Most runs end long before their first lease does.
    const dueBefore = this.newExpiry() - pause / 2;
    const due = [...this.holdings.keys()].filter((run) => run.leaseExpiresAt! < dueBefore);
    // One at a time: a statement over many rows could deadlock with one that stops a family.
    for (const run of due) {
      await this.database.write((manager) =>
        manager.update(RunEntity, held(run), { leaseExpiresAt: this.newExpiry() }),
      );
    }
  }

  /** Any process may have cancelled, paused or deleted a run, so only the database knows. */
  private async abortLost(): Promise<void> {
    const holdings = [...this.holdings];
    if (holdings.length === 0) return;
    const rows = await this.database.read((manager) =>
      manager.find(RunEntity, {
        select: { id: true, attempt: true, status: true },
        where: { id: In(holdings.map(([run]) => run.id)) },
      }),
    );
    const running = rows.filter(({ status }) => status === 'RUNNING');
    const attempts = new Map(running.map(({ id, attempt }) => [id, attempt]));
    const kept = holdings.filter(([run]) => attempts.get(run.id) === run.attempt);
    const wanted = new Set(kept.map(([, controller]) => controller));
    for (const [, controller] of holdings) if (!wanted.has(controller)) controller.abort();
  }
}
