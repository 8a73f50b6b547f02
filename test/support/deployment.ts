import { randomUUID } from 'node:crypto';
import { ApiClient } from './api-client.js';
import { ScrimmageProcess, type Variables } from './scrimmage-process.js';
import { createDatabase, ON_BULLMQ, ON_POSTGRES, type TestDatabase } from './test-database.js';

/** The built service in the current set-up: one process, or on PostgreSQL an API and a worker. */
export class Deployment {
  readonly api = new ApiClient(() => this.origin);
  readonly redisPrefix = `test-${randomUUID()}`;
  database!: TestDatabase;
  server!: ScrimmageProcess;
  /** The processes that are running, the server first. */
  processes: ScrimmageProcess[] = [];
  private origin = '';

  constructor(private readonly settings: Variables = {}) {}

  get variables(): Variables {
    return {
      DATABASE_URL: this.database.url,
      REDIS_URL: ON_BULLMQ ? process.env.TEST_REDIS_URL : undefined,
      REDIS_PREFIX: this.redisPrefix,
      WORKER_THREADS: '2',
      ...this.settings,
    };
  }

  /** Starts, or starts again on the same data. */
  async start(overrides: Variables = {}): Promise<void> {
    this.database ??= await createDatabase();
    await Promise.all([
      this.startServer({ ...overrides, ...(ON_POSTGRES && { WORKER_THREADS: '0' }) }),
      ON_POSTGRES && this.startWorker(overrides),
    ]);
  }

  async startServer(overrides: Variables = {}): Promise<void> {
    this.server = this.launch('serve', { PORT: '0', ...overrides });
    this.origin = (await this.server.printed(/listening on (\S+)\n/))[1]!;
  }

  async startWorker(overrides: Variables = {}): Promise<ScrimmageProcess> {
    const worker = this.launch('worker', overrides);
    await worker.printed(/worker is ready/);
    return worker;
  }

  /** Ends every process, and gives their exit codes. */
  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<(number | null)[]> {
    return Promise.all(this.processes.splice(0).map((running) => running.end(signal)));
  }

  async dispose(): Promise<void> {
    // The tests of a server that crashed say only that it refused their connections.
    for (const { isRunning, stderr } of this.processes) {
      if (!isRunning && stderr !== '') console.error(`A process had ended with:\n${stderr}`);
    }
    await this.stop('SIGKILL');
    await this.database?.drop();
  }

  private launch(command: string, overrides: Variables): ScrimmageProcess {
    const launched = new ScrimmageProcess([command], { ...this.variables, ...overrides });
    this.processes.push(launched);
    return launched;
  }
}

/** What a test may use of any server, its own or a shared one. */
export interface Served {
  api: ApiClient;
  database: Pick<TestDatabase, 'sql'>;
}

/** A deployment for the enclosing file or `describe` alone. It takes seconds to start. */
export function useDeployment(settings: Variables = {}): Deployment {
  const deployment = new Deployment(settings);
  beforeAll(() => deployment.start());
  afterAll(() => deployment.dispose());
  return deployment;
}
