/** Must not throw: trying again is the sweeper's business, not the queue's. */
export type JobHandler = () => Promise<void>;

/**
 * Wakes workers. A job names no run: it tells one free worker to take what is next in the database.
 * So the queue may lose a job or deliver it twice, and no run comes to harm.
 */
export abstract class JobQueue {
  /** Adds jobs until at least this many are waiting for a worker. */
  abstract topUp(jobs: number): Promise<void>;

  abstract consume(handler: JobHandler, concurrency: number): void;

  /** Takes no further job. Those under way go on. */
  abstract stopConsuming(): Promise<void>;

  /** Whether it would take a job. */
  abstract isReady(): Promise<boolean>;
}
