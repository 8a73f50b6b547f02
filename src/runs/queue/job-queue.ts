/** A call to make one attempt at one run. The run's row, not the job, says whether that is due. */
export interface Job {
  runId: string;
  attempt: number;
  /** Lower turns are handled first. */
  turn: number;
}

/** Must not throw: trying again is the sweeper's business, not the queue's. */
export type JobHandler = (job: Job) => Promise<void>;

/** Wakes workers. It may lose a job or deliver it twice, and no run comes to harm. */
export abstract class JobQueue {
  /** Give the jobs in the order of their turns. One that it already holds may be left out. */
  abstract enqueue(jobs: readonly Job[]): Promise<void>;

  /** Those of the jobs that it does not hold. It may also name a few that it does. */
  abstract missing(jobs: readonly Job[]): Promise<Job[]>;

  abstract consume(handler: JobHandler, concurrency: number): void;

  /** Changes how many jobs are handled at once. Those under way go on. */
  abstract setConcurrency(concurrency: number): void;

  /** Takes no further job. Those under way go on. */
  abstract stopConsuming(): Promise<void>;

  abstract isReady(): Promise<boolean>;
}

/** With the attempt in it, because BullMQ ignores a job whose id it still remembers. */
export function jobId({ runId, attempt }: Job): string {
  return `${runId}.${attempt}`;
}
