import { log, outsideRequest } from './log.js';

/** Runs a chore again and again, never twice at once. A failure is logged, and the chore goes on. */
export class Repeater {
  private timer: NodeJS.Timeout | undefined;
  private current: Promise<void> | null = null;
  private isStarted = false;
  private isWanted = false;
  private isFailing = false;

  constructor(
    private readonly name: string,
    private readonly pauseMilliseconds: number | (() => number),
    private readonly chore: () => Promise<void>,
  ) {}

  start(): void {
    this.isStarted = true;
    this.runSoon();
  }

  /** Cuts the pause short: the chore runs now, or straight after the pass that is under way. */
  runSoon(): void {
    if (!this.isStarted) return;
    this.isWanted = true;
    clearTimeout(this.timer);
    this.current ??= outsideRequest(() => this.runWhileWanted());
  }

  async stop(): Promise<void> {
    this.isStarted = false;
    clearTimeout(this.timer);
    await this.current;
  }

  private async runWhileWanted(): Promise<void> {
    do {
      this.isWanted = false;
      await this.runOnce();
    } while (this.shouldRunAgain());
    this.current = null;
    if (!this.isStarted) return;
    const { pauseMilliseconds: pause } = this;
    const milliseconds = typeof pause === 'number' ? pause : pause();
    this.timer = setTimeout(() => {
      this.runSoon();
    }, milliseconds).unref();
  }

  private shouldRunAgain(): boolean {
    return this.isStarted && this.isWanted;
  }

  private async runOnce(): Promise<void> {
    try {
      await this.chore();
      this.isFailing = false;
    } catch (error) {
      // One line for an outage, not one for every pass.
      if (!this.isFailing) log.warn({ err: error }, `${this.name} failed and will try again`);
      this.isFailing = true;
    }
  }
}
