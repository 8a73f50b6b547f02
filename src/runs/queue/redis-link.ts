import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Redis, ReplyError } from 'ioredis';
import type { Config } from '../../platform/config/config.js';
import { messageOf, StartupError } from '../../platform/config/startup-error.js';
import { log } from '../../platform/log.js';

export const QUEUE_NAME = 'runs';
export const RECONNECT_PAUSE_MILLISECONDS = 500;
const COMMAND_TIMEOUT_MILLISECONDS = 5000;

/** What a Redis that is up says to a write that it cannot take for now. */
const REFUSAL = /\b(READONLY|MOVED|CLUSTERDOWN|MASTERDOWN|NOREPLICAS|MISCONF|OOM)\b/;

/** The connection to Redis, which mends itself and tells of each outage once. */
export class RedisLink {
  readonly redis: Redis;
  private state: 'up' | 'down' | 'refusing' = 'up';

  private constructor(
    url: string,
    private readonly prefix: string,
  ) {
    // With no offline queue, a command fails at once while Redis is down, and holds up no one.
    this.redis = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      commandTimeout: COMMAND_TIMEOUT_MILLISECONDS,
      retryStrategy: () => RECONNECT_PAUSE_MILLISECONDS,
      // After a failover, the same address leads to the new primary. Once is enough for a batch.
      reconnectOnError: (error) => this.noteRefusal(error) && !this.redis.stream.writableEnded,
      tls: tlsOptions(new URL(url)),
    });
  }

  static async open(url: string, { redisPrefix, workerThreads }: Config): Promise<RedisLink> {
    const link = new RedisLink(url, redisPrefix);
    const place = `Redis at ${new URL(url).host} (REDIS_URL)`;
    const giveUp = (problem: string): never => {
      link.redis.disconnect();
      throw new StartupError(problem);
    };
    let cause: unknown;
    link.redis.on('error', (error) => (cause = error));
    await link.redis.connect().catch((error: unknown) => {
      const problem = `Cannot reach ${place}: ${messageOf(cause ?? error)}`;
      // An API alone can accept runs through an outage. A refused password will not mend itself.
      if (workerThreads > 0 || cause instanceof ReplyError) giveUp(problem);
      log.warn(problem);
    });
    await link.tryWrite().catch((error: unknown) => {
      const reply = messageOf(error);
      if (reply.startsWith('CROSSSLOT'))
        giveUp(`${place} is a cluster, which needs a hash tag: set REDIS_PREFIX={${redisPrefix}}.`);
      if (reply.startsWith('NOPERM'))
        giveUp(`${place} does not let this user write the keys ${redisPrefix}:*. ${reply}`);
    });
    link.reportOutages();
    return link;
  }

  /** A connection whose commands wait out an outage, as those of BullMQ's worker must. */
  connectWorker(): Redis {
    return this.redis.duplicate({
      lazyConnect: false,
      enableOfflineQueue: true,
      commandTimeout: undefined,
      maxRetriesPerRequest: null,
      // The pause also holds back the worker, which would repeat a refused command at once.
      reconnectOnError: ({ message }: Error) => REFUSAL.test(message),
    });
  }

  /** Writes two keys at once, as a job does. A Redis that can queue nothing still answers PING. */
  async tryWrite(): Promise<void> {
    const probe = `${this.prefix}:${QUEUE_NAME}:probe`;
    await this.redis.mset(`${probe}:1`, '', `${probe}:2`, '');
    if (this.state !== 'up') log.info('Redis is back');
    this.state = 'up';
  }

  /** Whether the error is a refusal. */
  private noteRefusal({ message }: Error): boolean {
    if (!REFUSAL.test(message)) return false;
    if (this.state !== 'refusing') {
      log.warn(
        { reply: message },
        'Redis refuses writes: runs are still accepted, and wait for it',
      );
    }
    this.state = 'refusing';
    return true;
  }

  private reportOutages(): void {
    this.redis.on('reconnecting', () => {
      if (this.state !== 'up') return;
      log.warn('Redis is down: runs are still accepted, and wait for it');
      this.state = 'down';
    });
    this.redis.on('ready', () => {
      this.tryWrite().catch((error: unknown) => {
        if (this.state === 'refusing') return;
        log.warn({ err: error }, 'Redis is connected, but did not take a write');
      });
    });
  }
}

/** Node sends no server name unless told to, and hosts that share an address route by it. */
function tlsOptions({ protocol, hostname }: URL): ConnectionOptions | undefined {
  if (protocol !== 'rediss:') return undefined;
  const isAddress = isIP(hostname) !== 0 || hostname.startsWith('[');
  return isAddress ? {} : { servername: hostname };
}
