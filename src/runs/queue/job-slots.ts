import type { Job, JobHandler } from './job-queue.js';

/** The jobs that one process is handling, and the room that it has for more. */
export class JobSlots {
  private activeCount = 0;
  private onRoom: (() => void) | null = null;

  constructor(
    private readonly handler: JobHandler,
    public concurrency: number,
  ) {}

  /** Starts as many of the jobs as fit, from the first on, and gives back the others. */
  fill(jobs: readonly Job[]): Job[] {
    // The first always goes, or a bundle that came back under its own id would be dropped.
    const room = Math.max(1, this.concurrency - this.activeCount);
    for (const job of jobs.slice(0, room)) {
      this.activeCount++;
      void this.handler(job).finally(() => {
        if (--this.activeCount < this.concurrency) this.endWait();
      });
    }
    return jobs.slice(room);
  }

  /** For one caller at a time. */
  untilRoom(): Promise<void> {
    if (this.activeCount < this.concurrency) return Promise.resolve();
    return new Promise((resolve) => (this.onRoom = resolve));
  }

  endWait(): void {
    this.onRoom?.();
  }
}
