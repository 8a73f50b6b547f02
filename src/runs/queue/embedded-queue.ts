import { outsideRequest } from '../../platform/log.js';
import { JobQueue, type JobHandler } from './job-queue.js';

/** The queue of a single process. */
export class EmbeddedQueue extends JobQueue {
  private waitingJobs = 0;
  private freeSlots = 0;
  private handler: JobHandler | null = null;

  topUp(jobs: number): Promise<void> {
    this.waitingJobs = Math.max(this.waitingJobs, jobs);
    this.fillSlotsSoon();
    return Promise.resolve();
  }

  consume(handler: JobHandler, concurrency: number): void {
    this.handler = handler;
    this.freeSlots = concurrency;
    this.fillSlotsSoon();
  }

  stopConsuming(): Promise<void> {
    this.handler = null;
    return Promise.resolve();
  }

  isReady(): Promise<boolean> {
    return Promise.resolve(true);
  }

  /** Not at once: SQLite answers within the event loop's turn, so a run of jobs could hog it. */
  private fillSlotsSoon(): void {
    outsideRequest(() => setImmediate(() => this.fillSlots()));
  }

  private fillSlots(): void {
    while (this.handler && this.freeSlots > 0 && this.waitingJobs > 0) {
      this.waitingJobs--;
      this.freeSlots--;
      void this.handler().finally(() => {
        this.freeSlots++;
        this.fillSlotsSoon();
      });
    }
  }
}
