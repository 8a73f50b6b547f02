import type { LevelWithSilent } from 'pino';

export type DatabaseLocation = { kind: 'sqlite'; path: string } | { kind: 'postgres'; url: string };

export interface WebhookSettings {
  /** Host names, and ranges in CIDR form. */
  allowList: readonly string[];
  /** The pause before each retry. */
  retrySeconds: readonly number[];
  timeoutSeconds: number;
}

/** The checked settings of one process. A class, so that it can be injected. */
export abstract class Config {
  abstract readonly host: string;
  /** Null where none was given: the API then takes its default, and a worker does not listen. */
  abstract readonly port: number | null;
  abstract readonly publicUrl: string | null;
  abstract readonly database: DatabaseLocation;
  abstract readonly redisUrl: string | null;
  abstract readonly redisPrefix: string;
  abstract readonly workerThreads: number;
  abstract readonly adminKey: string | null;
  abstract readonly corsOrigins: readonly string[];
  abstract readonly requestsPerMinute: number;
  abstract readonly maxQueuedRuns: number;
  /** Null keeps everything. */
  abstract readonly retentionDays: number | null;
  abstract readonly webhooks: WebhookSettings;
  abstract readonly maxRunWork: number;
  abstract readonly logLevel: LevelWithSilent;
  abstract readonly leaseSeconds: number;
  abstract readonly maxAttempts: number;
  abstract readonly shutdownGraceSeconds: number;
  abstract readonly maxBodyBytes: number;
}
