import { sparePort } from '../../scripts/services/host.js';
import { createPgBouncer } from '../../scripts/services/pgbouncer.js';
import { createPostgres } from '../../scripts/services/postgres.js';
import { createRedis } from '../../scripts/services/redis.js';
import type { Service } from '../../scripts/services/service.js';
import { ApiClient } from '../support/api-client.js';
import { Deployment } from '../support/deployment.js';
import type { ScrimmageProcess, Variables } from '../support/scrimmage-process.js';
import { createDatabase } from '../support/test-database.js';

export const ADMIN_KEY = 'Operator-of-the-cluster';

export interface Worker {
  process: ScrimmageProcess;
  /** Its health port, with no key. */
  api: ApiClient;
}

/** An API and workers on a PostgreSQL and a Redis of their own, any of which a test may stop. */
export class Cluster {
  postgres!: Service;
  redis!: Service;
  deployment!: Deployment;
  private pooler: Service | undefined;

  constructor(
    private readonly settings: Variables,
    private readonly isPooled: boolean,
  ) {}

  get admin(): ApiClient {
    return this.deployment.api.withKey(ADMIN_KEY);
  }

  async start(): Promise<void> {
    this.postgres = await createPostgres();
    this.redis = await createRedis();
    await Promise.all([this.postgres.start(), this.redis.start()]);
    const database = await createDatabase(this.postgres.url);
    if (this.isPooled) this.pooler = await createPgBouncer(database.url);
    await this.pooler?.start();
    this.deployment = new Deployment({
      ADMIN_KEY,
      DATABASE_URL: (this.pooler ?? database).url,
      REDIS_URL: this.redis.url,
      WORKER_THREADS: '1',
      ...this.settings,
    });
    this.deployment.database = database;
    await this.startApi();
  }

  startApi(): Promise<void> {
    return this.deployment.startServer({ WORKER_THREADS: '0' });
  }

  async startWorker(overrides: Variables = {}): Promise<Worker> {
    const port = await sparePort();
    const process = await this.deployment.startWorker({ PORT: String(port), ...overrides });
    return { process, api: new ApiClient(() => `http://127.0.0.1:${port}`) };
  }

  async dispose(): Promise<void> {
    await this.deployment?.stop('SIGKILL');
    await Promise.all(
      [this.pooler, this.postgres, this.redis].map((service) => service?.dispose()),
    );
  }
}

/**
 * One cluster, as yet with no worker, for all the tests of the enclosing file or `describe`. If it
 * is pooled, its processes reach PostgreSQL through PgBouncer.
 */
export function useCluster(settings: Variables = {}, { isPooled = false } = {}): Cluster {
  const cluster = new Cluster(settings, isPooled);
  beforeAll(() => cluster.start());
  afterAll(() => cluster.dispose());
  return cluster;
}
