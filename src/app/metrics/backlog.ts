import { Injectable } from '@nestjs/common';
import { Gauge, Registry } from 'prom-client';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { Database } from '../../platform/database/database.js';
import { succeedsWithin } from '../../platform/deadline.js';
import { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import { JobQueue } from '../../runs/queue/job-queue.js';
import { DeliveryEntity } from '../../runs/webhooks/entities/delivery.entity.js';

const DATABASE_PATIENCE_MILLISECONDS = 2000;

type Reading = [name: string, help: string, value: number];

/** The gauges of the whole installation, read anew for each scrape. */
@Injectable()
export class Backlog {
  constructor(
    private readonly database: Database,
    private readonly queue: JobQueue,
  ) {}

  /** While the database is down its gauges are left out: zero, or the last value, would mislead. */
  async measure(): Promise<Registry> {
    const counting = this.database.read(countWork);
    const [hasCounted, isQueueUp] = await Promise.all([
      succeedsWithin(DATABASE_PATIENCE_MILLISECONDS, counting),
      this.queue.isReady(),
    ]);
    const readings: Reading[] = [
      ['database_up', '1 if the database answered this scrape.', Number(hasCounted)],
      ['queue_up', '1 if Redis took a write in this scrape, or there is none.', Number(isQueueUp)],
      ...(hasCounted ? await counting : []),
    ];
    const registry = new Registry();
    for (const [name, help, value] of readings) {
      new Gauge({ name: `scrimmage_${name}`, help, registers: [registry] }).set(value);
    }
    return registry;
  }
}

async function countWork(manager: EntityManager): Promise<Reading[]> {
  const runs = (status: RunEntity['status']): Promise<number> =>
    manager.countBy(RunEntity, { status });
  // Not `createdAt`: a run that is retried days later has not been waiting for days.
  const firstDueAt = await manager.minimum(RunEntity, 'dueAt', { status: 'QUEUED' });
  const waitedSeconds = firstDueAt === null ? 0 : Math.max(0, Date.now() - firstDueAt) / 1000;
  // Only a pending delivery has a due time, and that column has an index.
  const pending = await manager.countBy(DeliveryEntity, { dueAt: Not(IsNull()) });
  const failed = await manager.countBy(DeliveryEntity, { status: 'FAILED' });
  return [
    ['runs_queued', 'The runs that wait for a worker.', await runs('QUEUED')],
    ['runs_running', 'The runs that are under way.', await runs('RUNNING')],
    ['oldest_queued_run_age_seconds', 'The longest that a queued run has waited.', waitedSeconds],
    ['webhook_deliveries_pending', 'The deliveries that are still being tried.', pending],
    ['webhook_deliveries_failed', 'The stored deliveries that were given up.', failed],
  ];
}
