import { SETTINGS, type Config } from './config.js';
import { isLoopbackHost } from './loopback.js';
import { StartupError } from './startup-error.js';

/** What a process is started for. Each has its own demands on the settings. */
export type Role = 'serve' | 'worker' | 'tool';

/** Reports every problem at once. */
export function readConfig(variables: NodeJS.ProcessEnv, role: Role): Config {
  // An empty variable counts as unset, as Compose and shells often pass one.
  const given = Object.entries(variables).map(([name, text]) => [name, text?.trim()]);
  const result = SETTINGS.safeParse(Object.fromEntries(given.filter(([, text]) => text)));
  const problems = result.success
    ? conflictsOf(result.data, role)
    : result.error.issues.map(({ path, message }) => `${String(path[0])} must ${message}.`);
  if (!result.success || problems.length > 0) throw new StartupError(problems.join('\n'));
  return result.data;
}

/** Settings that are each well-formed, but cannot work together. */
function conflictsOf(config: Config, role: Role): string[] {
  const conflicts: string[] = [];
  const canShareWork = config.database.kind === 'postgres' && config.redisUrl !== null;
  const sharingNeeds =
    'PostgreSQL and Redis: set DATABASE_URL to postgres://… and REDIS_URL to redis://…. ' +
    'SQLite belongs to one server process, which runs its own workers.';

  if (role === 'worker' && !canShareWork) conflicts.push(`A separate worker needs ${sharingNeeds}`);
  if (role === 'worker' && config.workerThreads === 0) {
    conflicts.push('WORKER_THREADS is 0, so this worker would do nothing. Set it to 1 or more.');
  }
  if (role === 'serve' && config.workerThreads === 0 && !canShareWork) {
    conflicts.push(
      `WORKER_THREADS=0 leaves the work to separate workers, which need ${sharingNeeds}`,
    );
  }
  if (role === 'serve' && config.adminKey === null && !isLoopbackHost(config.host)) {
    conflicts.push(
      `HOST=${config.host} would open the API to other machines with no key. ` +
        'Set ADMIN_KEY, or leave HOST at 127.0.0.1.',
    );
  }
  if (role === 'serve' && config.adminKey === null && config.corsOrigins.includes('*')) {
    conflicts.push(
      'CORS_ORIGINS=* would let any web page use this open server. Set ADMIN_KEY, or list the origins.',
    );
  }
  return conflicts;
}
