import TinyQueue from 'tinyqueue';
import { outsideRequest } from '../../platform/log.js';
import { jobId, JobQueue, type Job, type JobHandler } from './job-queue.js';

/** The queue of a single process. After a restart, the sweeper refills it from the database. */
export class EmbeddedQueue extends JobQueue {
  private readonly waiting = new TinyQueue<Job>([], (one, other) => one.turn - other.turn);
  /** The ids of the jobs that are waiting or being handled. */
  private readonly held = new Set<string>();
  private activeCount = 0;
  private handler: JobHandler | null = null;
  private concurrency = 0;

  enqueue(jobs: readonly Job[]): Promise<void> {
    for (const job of this.absent(jobs)) {
      this.held.add(jobId(job));
      this.waiting.push(job);
    }
    outsideRequest(() => {
      this.fillFreeSlots();
    });
    return Promise.resolve();
  }

  missing(jobs: readonly Job[]): Promise<Job[]> {
    return Promise.resolve(this.absent(jobs));
  }

  consume(handler: JobHandler, concurrency: number): void {
    this.handler = handler;
    this.concurrency = concurrency;
    this.fillFreeSlots();
  }

  setConcurrency(concurrency: number): void {
    this.concurrency = concurrency;
  }

  stopConsuming(): Promise<void> {
    this.handler = null;
    return Promise.resolve();
  }

  isReady(): Promise<boolean> {
    return Promise.resolve(true);
  }

  private absent(jobs: readonly Job[]): Job[] {
    return jobs.filter((job) => !this.held.has(jobId(job)));
  }

  private fillFreeSlots(): void {
    while (this.handler && this.activeCount < this.concurrency && this.waiting.length > 0) {
      const job = this.waiting.pop()!;
      this.activeCount++;
      void this.handler(job).finally(() => {
        this.activeCount--;
        this.held.delete(jobId(job));
        // SQLite answers without leaving the event loop's turn, so a run of jobs could hog it.
        setImmediate(() => {
          this.fillFreeSlots();
        });
      });
    }
  }
}
