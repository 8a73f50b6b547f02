import { ApiClient } from './api-client.js';
import { Deployment, type Served } from './deployment.js';
import type { ScrimmageProcess, Variables } from './scrimmage-process.js';
import { ON_POSTGRES, runSql } from './test-database.js';
import { ADMIN_KEY } from './workspaces.js';

/** The one foreign origin that the shared servers allow. */
export const FRONTEND = 'https://games.example';

const SETTINGS: Record<'open' | 'keyed', Variables> = {
  open: { CORS_ORIGINS: FRONTEND, MAX_ATTEMPTS: '2' },
  keyed: { CORS_ORIGINS: FRONTEND, ADMIN_KEY },
};
type Mode = keyof typeof SETTINGS;

const RUN_KINDS = ['tournaments', 'searches', 'experiments', 'matches'];
const UNFINISHED = ['QUEUED', 'RUNNING', 'PAUSED'];

interface Kept {
  deployment: Deployment;
  discard(): void;
}

/** From environment.js, so that it outlives this file's sandbox. */
declare const sharedServers: Map<Mode, Kept>;

/** A new workspace, on a server that the files of one Jest worker use in turn. */
export class SharedServer implements Served {
  /** Sends no key. In open mode that is the operator, in the default workspace. */
  readonly keyless = new ApiClient(() => this.deployment.api.origin);
  /** Manages the workspace. */
  readonly api = new ApiClient(
    () => this.keyless.origin,
    () => ({ authorization: `Bearer ${this.key}` }),
  );
  /** It also holds the rows of earlier files. The deployment's own `sql` died with their sandbox. */
  readonly database = { sql: (text: string) => runSql(this.deployment.database.url, text) };
  key!: string;
  private deployment!: Deployment;

  constructor(private readonly mode: Mode) {}

  /** The server first. */
  get processes(): ScrimmageProcess[] {
    return this.deployment.processes;
  }

  get variables(): Variables {
    return this.deployment.variables;
  }

  private get operator(): ApiClient {
    return this.mode === 'keyed' ? this.keyless.withKey(ADMIN_KEY) : this.keyless;
  }

  async enter(): Promise<void> {
    this.deployment = await runningDeployment(this.mode);
    const { id } = await this.operator.post('/v1/workspaces', { name: 'Tests' });
    const input = { workspaceId: id, scopes: ['MANAGE'] };
    this.key = (await this.operator.post('/v1/keys', input)).secret;
  }

  /** Leaves no work behind that would hold up the next file. */
  async leave(): Promise<void> {
    for (const api of [this.api, this.operator]) {
      for (const { id } of await api.all('/v1/webhooks')) await api.delete(`/v1/webhooks/${id}`);
      for (const kind of RUN_KINDS) {
        for (const status of UNFINISHED) {
          for (const { id } of await api.all(`/v1/${kind}?status=${status}`))
            await api.send('POST', `/v1/${kind}/${id}/cancel`);
        }
      }
    }
  }
}

/** A workspace for the enclosing file or `describe`, on a server with or without ADMIN_KEY. */
export function useSharedServer(mode: Mode = 'open'): SharedServer {
  const server = new SharedServer(mode);
  beforeAll(() => server.enter());
  afterAll(() => server.leave());
  return server;
}

async function runningDeployment(mode: Mode): Promise<Deployment> {
  const kept = sharedServers.get(mode);
  if (kept?.deployment.processes.every(({ isRunning }) => isRunning)) return kept.deployment;
  kept?.discard();

  const deployment = new Deployment(SETTINGS[mode]);
  const discard = () => {
    void deployment.stop('SIGKILL');
    // A process that is ending cannot wait for PostgreSQL, which is thrown away whole anyway.
    if (!ON_POSTGRES) void deployment.database.drop();
  };
  sharedServers.set(mode, { deployment, discard });
  await deployment.start();
  for (const running of deployment.processes) running.unref();
  return deployment;
}
