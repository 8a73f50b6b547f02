import type { OnApplicationShutdown } from '@nestjs/common';
import { Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Config } from '../../platform/config/config.js';
import { succeedsWithin } from '../../platform/deadline.js';
import { log } from '../../platform/log.js';
import { JobQueue, type JobHandler } from './job-queue.js';
import { QUEUE_NAME, RECONNECT_PAUSE_MILLISECONDS, RedisLink } from './redis-link.js';

const PATIENCE_MILLISECONDS = 1000;
const JOB = { name: 'work', data: {} };

/** The queue for any number of worker machines. */
export class BullMqQueue extends JobQueue implements OnApplicationShutdown {
  private readonly redis: Redis;
  private readonly queue: Queue;
  private consumer: { worker: Worker; redis: Redis } | null = null;

  private constructor(
    private readonly link: RedisLink,
    private readonly config: Config,
  ) {
    super();
    this.redis = link.redis;
    this.queue = new Queue(QUEUE_NAME, {
      connection: this.redis,
      prefix: config.redisPrefix,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      // If the connection dropped during that check, the queue would fail for good. Workers check.
      skipVersionCheck: true,
    });
    this.queue.on('error', logQuietly);
  }

  static async connect(url: string, config: Config): Promise<BullMqQueue> {
    return new BullMqQueue(await RedisLink.open(url, config), config);
  }

  async topUp(jobs: number): Promise<void> {
    // Until its first connection, BullMQ would hold every call in memory.
    if (this.redis.status !== 'ready') throw new Error('Redis is down.');
    const length = jobs - (await this.queue.getWaitingCount());
    if (length > 0) await this.queue.addBulk(Array.from({ length }, () => JOB));
  }

  consume(handler: JobHandler, concurrency: number): void {
    const redis = this.link.connectWorker();
    const leaseMilliseconds = this.config.leaseSeconds * 1000;
    const worker = new Worker(QUEUE_NAME, handler, {
      connection: redis,
      prefix: this.config.redisPrefix,
      concurrency,
      lockDuration: leaseMilliseconds,
      stalledInterval: leaseMilliseconds,
      runRetryDelay: RECONNECT_PAUSE_MILLISECONDS,
    });
    redis.on('error', logQuietly);
    worker.on('error', logQuietly);
    this.consumer = { worker, redis };
  }

  async stopConsuming(): Promise<void> {
    await this.consumer?.worker.pause(true);
  }

  isReady(): Promise<boolean> {
    return succeedsWithin(PATIENCE_MILLISECONDS, this.link.tryWrite());
  }

  async onApplicationShutdown(): Promise<void> {
    // Bounded, because a polite close waits for a Redis that may be down.
    await succeedsWithin(
      PATIENCE_MILLISECONDS,
      Promise.all([this.consumer?.worker.close(), this.queue.close()]),
    );
    this.consumer?.redis.disconnect();
    this.redis.disconnect();
  }
}

/** An outage raises an error on every try to reconnect; `RedisLink` tells of it once. */
function logQuietly(error: unknown): void {
  log.debug({ err: error }, 'The queue reported an error');
}
