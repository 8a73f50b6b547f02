import { JobQueue, jobId, type Job, type JobHandler } from './job-queue.js';

/** The queue of a single process. After a restart, the sweeper refills it from the database. */
export class EmbeddedQueue extends JobQueue {
  private readonly waiting = new Map<string, Job>();
  private readonly active = new Set<string>();
  private handler: JobHandler | null = null;
  private concurrency = 0;

  enqueue(jobs: readonly Job[]): Promise<void> {
    for (const job of this.absent(jobs)) this.waiting.set(jobId(job), job);
    this.fillFreeSlots();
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

  stopConsuming(): Promise<void> {
    this.handler = null;
    return Promise.resolve();
  }

  isReady(): Promise<boolean> {
    return Promise.resolve(true);
  }

  private absent(jobs: readonly Job[]): Job[] {
    return jobs.filter((job) => !this.waiting.has(jobId(job)) && !this.active.has(jobId(job)));
  }

  private fillFreeSlots(): void {
    for (const [id, job] of this.waiting) {
      if (!this.handler || this.active.size >= this.concurrency) return;
      this.waiting.delete(id);
      this.active.add(id);
      void this.handler(job).finally(() => {
        this.active.delete(id);
        // SQLite answers without leaving the event loop's turn, so a run of jobs could hog it.
        setImmediate(() => {
          this.fillFreeSlots();
        });
      });
    }
  }
}
