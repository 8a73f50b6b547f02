import type { OnApplicationShutdown } from '@nestjs/common';
import { PRIORITY_LIMIT, Queue, Worker } from 'bullmq';
import { Redis, ReplyError } from 'ioredis';
import type { Config } from '../../platform/config/config.js';
import { messageOf, StartupError } from '../../platform/config/startup-error.js';
import { succeedsWithin } from '../../platform/deadline.js';
import { log } from '../../platform/log.js';
import { bundleOf, bundlesOf, jobsIn, type Bundle } from './bundle.js';
import { jobId, JobQueue, type Job, type JobHandler } from './job-queue.js';
import { JobSlots } from './job-slots.js';

const QUEUE_NAME = 'runs';
const COMMAND_TIMEOUT_MILLISECONDS = 5000;
const RECONNECT_PAUSE_MILLISECONDS = 500;
const PATIENCE_MILLISECONDS = 1000;

/** The queue for any number of worker machines. A long batch travels in bundles. */
export class BullMqQueue extends JobQueue implements OnApplicationShutdown {
  private readonly queue: Queue<Bundle>;
  private consumer: { worker: Worker<Bundle>; redis: Redis; slots: JobSlots } | null = null;

  private constructor(
    private readonly redis: Redis,
    private readonly config: Config,
  ) {
    super();
    this.queue = new Queue<Bundle>(QUEUE_NAME, {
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

  enqueue(jobs: readonly Job[]): Promise<void> {
    return this.add(bundlesOf(jobs));
  }

  /** A job is found only if the first of its bundle is asked for too. */
  async missing(jobs: readonly Job[]): Promise<Job[]> {
    const lookups = jobs.map((job) => ['hget', this.queue.toKey(jobId(job)), 'data']);
    const held = new Set<string>();
    for (const [error, json] of (await this.redis.pipeline(lookups).exec()) ?? []) {
      if (error) throw error;
      if (typeof json !== 'string') continue;
      for (const job of jobsIn(JSON.parse(json) as Bundle)) held.add(jobId(job));
    }
    return jobs.filter((job) => !held.has(jobId(job)));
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
    const slots = new JobSlots(handler, concurrency);
    const worker = new Worker<Bundle>(QUEUE_NAME, ({ data }) => this.unpack(data, slots), {
      connection: redis,
      prefix: this.config.redisPrefix,
      concurrency: 1,
      lockDuration: leaseMilliseconds,
      stalledInterval: leaseMilliseconds,
      runRetryDelay: RECONNECT_PAUSE_MILLISECONDS,
    });
    redis.on('error', logQuietly);
    worker.on('error', logQuietly);
    this.consumer = { worker, redis, slots };
  }

  setConcurrency(concurrency: number): void {
    if (this.consumer) this.consumer.slots.concurrency = concurrency;
  }

  async stopConsuming(): Promise<void> {
    await this.consumer?.worker.pause(true);
    this.consumer?.slots.endWait();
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

  /** Turns start again whenever the queue empties. Past two million, jobs go first come, first served. */
  private async add(bundles: readonly Bundle[]): Promise<void> {
    // Until its first connection, BullMQ would hold every call in memory.
    if (this.redis.status !== 'ready') throw new Error('Redis is down.');
    await this.queue.addBulk(
      bundles.map((bundle) => ({
        name: 'run',
        data: bundle,
        opts: { jobId: jobId(bundle), priority: Math.min(bundle.turn, PRIORITY_LIMIT) },
      })),
    );
  }

  /**
   * Starts what fits of a bundle, and puts the rest back at its own turn. BullMQ fetches the next
   * bundle when this resolves, so that waits for room and not for the jobs, whose leases guard them.
   */
  private async unpack(bundle: Bundle, slots: JobSlots): Promise<void> {
    const rest = slots.fill(jobsIn(bundle));
    if (rest.length > 0) await this.add([bundleOf(rest)]).catch(logQuietly);
    await slots.untilRoom();
  }
}

/** An outage raises an error on every try to reconnect; `reportOutages` tells of it once. */
function logQuietly(error: unknown): void {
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
