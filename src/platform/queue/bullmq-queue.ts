import type { OnApplicationShutdown } from '@nestjs/common';
import { PRIORITY_LIMIT, Queue, Worker } from 'bullmq';
import { Redis, ReplyError } from 'ioredis';
import type { Config } from '../config/config.js';
import { messageOf, StartupError } from '../config/startup-error.js';
import { succeedsWithin } from '../deadline.js';
import { log } from '../log.js';
import { JobQueue, jobId, type Job, type JobHandler } from './job-queue.js';

const QUEUE_NAME = 'runs';
const COMMAND_TIMEOUT_MILLISECONDS = 5000;
const RECONNECT_PAUSE_MILLISECONDS = 500;
const PATIENCE_MILLISECONDS = 1000;

/** The queue for any number of worker machines. */
export class BullMqQueue extends JobQueue implements OnApplicationShutdown {
  private readonly queue: Queue<Job>;
  private consumer: { worker: Worker<Job>; redis: Redis } | null = null;

  private constructor(
    private readonly redis: Redis,
    private readonly config: Config,
  ) {
    super();
    this.queue = new Queue<Job>(QUEUE_NAME, {
      connection: redis,
      prefix: config.redisPrefix,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    this.queue.on('error', logQuietly);
    reportOutages(redis);
  }

  static async connect(url: string, config: Config): Promise<BullMqQueue> {
    // With no offline queue, a command fails at once while Redis is down, and holds up no one.
    const redis = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      commandTimeout: COMMAND_TIMEOUT_MILLISECONDS,
      retryStrategy: () => RECONNECT_PAUSE_MILLISECONDS,
    });
    let cause: unknown;
    redis.on('error', (error) => (cause = error));
    try {
      await redis.connect();
    } catch (error) {
      const problem = `Cannot reach Redis at ${new URL(url).host} (REDIS_URL): ${messageOf(cause ?? error)}`;
      // An API alone can accept runs through an outage. A refused password will not mend itself.
      if (config.workerThreads > 0 || cause instanceof ReplyError) {
        redis.disconnect();
        throw new StartupError(problem);
      }
      log.warn(problem);
    }
    return new BullMqQueue(redis, config);
  }

  /** Turns start again whenever the queue empties. Past two million, jobs go first come, first served. */
  async enqueue(jobs: readonly Job[]): Promise<void> {
    // Until its first connection, BullMQ would hold every call in memory.
    if (this.redis.status !== 'ready') throw new Error('Redis is down.');
    await this.queue.addBulk(
      jobs.map((job) => ({
        name: 'run',
        data: job,
        opts: { jobId: jobId(job), priority: Math.min(job.turn, PRIORITY_LIMIT) },
      })),
    );
  }

  async missing(jobs: readonly Job[]): Promise<Job[]> {
    const counts = await Promise.all(
      jobs.map((job) => this.redis.exists(this.queue.toKey(jobId(job)))),
    );
    return jobs.filter((_job, index) => counts[index] === 0);
  }

  consume(handler: JobHandler, concurrency: number): void {
    // A worker's commands must wait out an outage instead.
    const redis = this.redis.duplicate({
      lazyConnect: false,
      enableOfflineQueue: true,
      commandTimeout: undefined,
      maxRetriesPerRequest: null,
    });
    const leaseMilliseconds = this.config.leaseSeconds * 1000;
    const worker = new Worker<Job>(QUEUE_NAME, (job) => handler(job.data), {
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

  setConcurrency(concurrency: number): void {
    if (this.consumer) this.consumer.worker.concurrency = concurrency;
  }

  async stopConsuming(): Promise<void> {
    await this.consumer?.worker.pause(true);
  }

  isReady(): Promise<boolean> {
    return succeedsWithin(PATIENCE_MILLISECONDS, this.redis.ping());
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

/** An outage raises an error on every try to reconnect; `reportOutages` tells of it once. */
function logQuietly(error: Error): void {
  log.debug({ err: error }, 'The queue reported an error');
}

function reportOutages(redis: Redis): void {
  let isDown = false;
  redis.on('reconnecting', () => {
    if (!isDown) log.warn('Redis is down: runs are still accepted, and wait for it');
    isDown = true;
  });
  redis.on('ready', () => {
    if (isDown) log.info('Redis is back');
    isDown = false;
  });
}
