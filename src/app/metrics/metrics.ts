import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Counter, Histogram, Registry } from 'prom-client';
import { Database } from '../../platform/database/database.js';
import type { FinishedRequest } from '../../platform/http/request-log.js';
import { RunEndings } from '../../runs/life-cycle/store/run-endings.js';
import { Backlog } from './backlog.js';

/** Up to the longest `wait` that a request may ask for. */
const DURATION_BUCKETS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30];

export const METRICS_TYPE = Registry.PROMETHEUS_CONTENT_TYPE;

/** What this process has done since it started, and what waits in the database. */
@Injectable()
export class Metrics {
  private readonly registry = new Registry();

  private readonly requests = new Histogram({
    name: 'scrimmage_http_request_duration_seconds',
    help: 'The requests that this process answered, and how long they took.',
    labelNames: ['method', 'route', 'status'],
    buckets: DURATION_BUCKETS,
    registers: [this.registry],
  });

  private readonly endedRuns = new Counter({
    name: 'scrimmage_runs_ended_total',
    help: 'The runs that this process completed, failed or cancelled.',
    labelNames: ['kind', 'game', 'status'],
    registers: [this.registry],
  });

  constructor(
    private readonly backlog: Backlog,
    database: Database,
    endings: RunEndings,
  ) {
    collectDefaultMetrics({ register: this.registry });
    endings.listen((runs) => {
      database.afterCommit(() => {
        for (const { kind, game, status } of runs) this.endedRuns.inc({ kind, game, status });
      });
    });
  }

  readonly countRequest = ({ seconds, ...labels }: FinishedRequest): void => {
    this.requests.observe(labels, seconds);
  };

  async render(): Promise<string> {
    return Registry.merge([this.registry, await this.backlog.measure()]).metrics();
  }
}
