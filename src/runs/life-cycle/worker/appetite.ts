/** While one job's result is being stored, another keeps the thread busy. */
const FEWEST_JOBS_PER_THREAD = 2;
export const MOST_JOBS_PER_THREAD = 128;
/** About the longest that the jobs in hand should keep a newcomer waiting. */
const QUICK_MILLISECONDS = 200;

/**
 * How many jobs a worker takes at once. Many quick ones share their transactions, but slow ones
 * must stay in the queue, where turns are kept and other workers can reach them.
 */
export class Appetite {
  private readonly fewest: number;
  private readonly most: number;
  jobs: number;

  constructor(threads: number) {
    this.fewest = this.jobs = threads * FEWEST_JOBS_PER_THREAD;
    this.most = threads * MOST_JOBS_PER_THREAD;
  }

  /** Takes note of the time from a run's claim to its outcome. */
  note(milliseconds: number): void {
    const wanted = milliseconds < QUICK_MILLISECONDS ? this.jobs + 1 : this.jobs - 2;
    this.jobs = Math.min(Math.max(wanted, this.fewest), this.most);
  }
}
