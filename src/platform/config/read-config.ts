import { availableParallelism } from 'node:os';
import type { Config, DatabaseLocation } from './config.js';
import { Environment, type Variables } from './environment.js';
import { isLoopbackHost } from './loopback.js';
import { readWebhookSettings } from './read-webhook-settings.js';
import { StartupError } from './startup-error.js';

/** What a process is started for. Each has its own demands on the settings. */
export type Role = 'serve' | 'worker' | 'tool';

export const DEFAULT_DATABASE_PATH = 'data/scrimmage.db';
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const MEBIBYTE = 1024 * 1024;

export function readConfig(variables: Variables, role: Role): Config {
  const environment = new Environment(variables);
  const config = readSettings(environment);
  const problems =
    environment.problems.length > 0 ? environment.problems : conflictsOf(config, role);
  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return config;
}

function readSettings(environment: Environment): Config {
  const publicUrl = environment.url('PUBLIC_URL', ['http:', 'https:'], 'https://games.example');
  return {
    host: environment.text('HOST') ?? '127.0.0.1',
    port: environment.integer('PORT', 0, 65_535),
    publicUrl: publicUrl?.replace(/\/+$/, '') ?? null,
    database: readDatabaseLocation(environment),
    redisUrl: environment.url('REDIS_URL', ['redis:', 'rediss:'], 'redis://127.0.0.1:6379'),
    redisPrefix:
      environment.matching('REDIS_PREFIX', /^[\w-]{1,64}$/, 'up to 64 letters, digits, - and _') ??
      'scrimmage',
    workerThreads: environment.integer('WORKER_THREADS', 0, 256) ?? availableParallelism(),
    adminKey: environment.matching(
      'ADMIN_KEY',
      /^[!-~]{16,256}$/,
      '16 to 256 ASCII characters without spaces, such as the output of `openssl rand -hex 24`',
    ),
    corsOrigins: readOrigins(environment),
    requestsPerMinute: environment.integer('REQUESTS_PER_MINUTE', 1, 100_000_000) ?? 60_000,
    maxQueuedRuns: environment.integer('MAX_QUEUED_RUNS', 1, 1_000_000) ?? 50_000,
    retentionDays: environment.decimal('RETENTION_DAYS', 0.00001, 10_000),
    webhooks: readWebhookSettings(environment),
    maxRunWork: environment.integer('MAX_RUN_WORK', 1, 1e15) ?? 1e11,
    logLevel: environment.choice('LOG_LEVEL', LOG_LEVELS) ?? 'info',
    leaseSeconds: environment.integer('LEASE_SECONDS', 1, 3600) ?? 15,
    maxAttempts: environment.integer('MAX_ATTEMPTS', 1, 20) ?? 5,
    shutdownGraceSeconds: environment.integer('SHUTDOWN_GRACE_SECONDS', 0, 3600) ?? 10,
    maxBodyBytes: environment.integer('MAX_BODY_BYTES', 1024, 64 * MEBIBYTE) ?? MEBIBYTE,
  };
}

function readDatabaseLocation(environment: Environment): DatabaseLocation {
  const value = environment.text('DATABASE_URL') ?? `sqlite:${DEFAULT_DATABASE_PATH}`;
  const path = /^sqlite:(?:\/\/)?(.+)$/.exec(value)?.[1];
  if (path !== undefined) return { kind: 'sqlite', path };
  environment.url(
    'DATABASE_URL',
    ['postgres:', 'postgresql:'],
    'sqlite:PATH or postgres://USER:PASSWORD@HOST:PORT/DATABASE',
  );
  return { kind: 'postgres', url: value };
}

function readOrigins(environment: Environment): string[] {
  return environment.list('CORS_ORIGINS').flatMap((origin) => {
    if (origin === '*') return origin;
    const url = URL.canParse(origin) ? new URL(origin) : null;
    if (url && url.href === `${url.origin}/` && !origin.includes('*')) return url.origin;
    environment.refuse(
      `CORS_ORIGINS must be * or a list of origins such as https://games.example, not "${origin}".`,
    );
    return [];
  });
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
