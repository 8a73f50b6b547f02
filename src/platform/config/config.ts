import { availableParallelism } from 'node:os';
import * as z from 'zod';
import {
  choice,
  databaseLocation,
  decimal,
  hostOrRange,
  integer,
  list,
  origin,
  publishedPort,
  url,
} from './value-formats.js';

export const DEFAULT_DATABASE_PATH = 'data/scrimmage.db';
/** Ten attempts in a little over three days. */
const DEFAULT_RETRY_SECONDS = [5, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400];
const DAY_SECONDS = 86_400;
const MEBIBYTE = 1024 * 1024;

const VARIABLES = z.object({
  PUBLIC_URL: url(['http:', 'https:'], 'https://games.example').optional(),
  PUBLISHED_PORT: publishedPort.optional(),
  HOST: z.string().default('127.0.0.1'),
  PORT: integer(0, 65_535).optional(),
  DATABASE_URL: databaseLocation.prefault(`sqlite:${DEFAULT_DATABASE_PATH}`),
  REDIS_URL: url(['redis:', 'rediss:'], 'redis://127.0.0.1:6379').optional(),
  REDIS_PREFIX: z
    .string()
    .regex(
      /^(?=.{1,64}$)[\w-]*(\{[\w-]+\}[\w-]*)?$/,
      'be up to 64 letters, digits, - and _, with at most one hash tag such as {scrimmage}',
    )
    .default('scrimmage'),
  WORKER_THREADS: integer(0, 256).default(availableParallelism),
  THREAD_PRIORITY: choice('normal', 'low').default('normal'),
  ADMIN_KEY: z
    .string()
    .regex(
      /^[!-~]{16,256}$/,
      'be 16 to 256 ASCII characters without spaces, such as the output of `openssl rand -hex 24`',
    )
    .optional(),
  CORS_ORIGINS: list(origin).default([]),
  REQUESTS_PER_MINUTE: integer(1, 100_000_000).default(60_000),
  MAX_QUEUED_RUNS: integer(1, 1_000_000).default(50_000),
  MAX_USER_THINGS: integer(1, 100_000).default(200),
  MAX_USER_SOURCE_BYTES: integer(MEBIBYTE, 1024 * MEBIBYTE).default(16 * MEBIBYTE),
  USER_REQUESTS_PER_MINUTE: integer(1, 100_000_000).default(3000),
  MAX_USER_QUEUED_RUNS: integer(1, 1_000_000).default(200),
  MAX_USER_RUN_WORK: integer(1, 1e15).default(5e9),
  MAX_USER_FEEDS: integer(1, 1000).default(20),
  RETENTION_DAYS: decimal(0.00001, 10_000).optional(),
  WEBHOOK_RETRY_SECONDS: list(decimal(0, 7 * DAY_SECONDS), 30).default([]),
  WEBHOOK_ALLOW_LIST: list(hostOrRange, 100).default([]),
  WEBHOOK_TIMEOUT_SECONDS: decimal(0.1, 120).default(15),
  MAX_RUN_WORK: integer(1, 1e15).default(1e11),
  LOG_LEVEL: choice('debug', 'info', 'warn', 'error', 'silent').default('info'),
  LEASE_SECONDS: integer(1, 3600).default(15),
  MAX_ATTEMPTS: integer(1, 20).default(5),
  SHUTDOWN_GRACE_SECONDS: integer(0, 3600).default(10),
  MAX_BODY_BYTES: integer(1024, 64 * MEBIBYTE).default(MEBIBYTE),
});

export const SETTINGS = VARIABLES.transform((given) => ({
  host: given.HOST,
  /** Null where none was given: the API then takes its default, and a worker does not listen. */
  port: given.PORT ?? null,
  publicUrl: given.PUBLIC_URL?.replace(/\/+$/, '') ?? given.PUBLISHED_PORT ?? null,
  database: given.DATABASE_URL,
  redisUrl: given.REDIS_URL ?? null,
  redisPrefix: given.REDIS_PREFIX,
  workerThreads: given.WORKER_THREADS,
  threadPriority: given.THREAD_PRIORITY,
  adminKey: given.ADMIN_KEY ?? null,
  corsOrigins: given.CORS_ORIGINS,
  requestsPerMinute: given.REQUESTS_PER_MINUTE,
  maxQueuedRuns: given.MAX_QUEUED_RUNS,
  maxUserThings: given.MAX_USER_THINGS,
  maxUserSourceBytes: given.MAX_USER_SOURCE_BYTES,
  /** The limits of each user, which never pass those of a workspace. */
  users: {
    requestsPerMinute: Math.min(given.USER_REQUESTS_PER_MINUTE, given.REQUESTS_PER_MINUTE),
    /** Half at the most, so that one user always leaves room for the others. */
    maxQueuedRuns: Math.min(given.MAX_USER_QUEUED_RUNS, Math.ceil(given.MAX_QUEUED_RUNS / 2)),
    maxRunWork: Math.min(given.MAX_USER_RUN_WORK, given.MAX_RUN_WORK),
    maxFeeds: given.MAX_USER_FEEDS,
  },
  /** Null keeps everything. */
  retentionDays: given.RETENTION_DAYS ?? null,
  webhooks: {
    allowList: given.WEBHOOK_ALLOW_LIST,
    /** The pause before each retry. */
    retrySeconds:
      given.WEBHOOK_RETRY_SECONDS.length > 0 ? given.WEBHOOK_RETRY_SECONDS : DEFAULT_RETRY_SECONDS,
    timeoutSeconds: given.WEBHOOK_TIMEOUT_SECONDS,
  },
  maxRunWork: given.MAX_RUN_WORK,
  logLevel: given.LOG_LEVEL,
  leaseSeconds: given.LEASE_SECONDS,
  maxAttempts: given.MAX_ATTEMPTS,
  shutdownGraceSeconds: given.SHUTDOWN_GRACE_SECONDS,
  maxBodyBytes: given.MAX_BODY_BYTES,
})).readonly();

/** The checked settings of one process. A class, so that it can be injected. */
export abstract class Config extends (Object as unknown as new () => z.output<typeof SETTINGS>) {}
