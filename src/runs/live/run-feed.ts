import { DomainError } from '../../platform/errors/domain-error.js';
import { hasEnded } from '../life-cycle/model/run-status.js';
import type { RunView } from '../life-cycle/model/run.shapes.js';
import type { RunState, RunWatcher } from '../life-cycle/store/run-watcher.js';

/** How long a quiet feed may go on after its key or link was revoked. */
const RECHECK_MILLISECONDS = 15_000;

/**
 * A run as it stands, then again at each change of status or progress, up to its end. A slow
 * reader skips to the latest state. Not a generator, because one cannot be ended while it waits.
 */
export class RunFeed implements AsyncIterableIterator<RunView> {
  private readonly unwatch: () => void;
  /** Only the state is kept, since a run can be large and a feed can last long. */
  private delivered: RunState;
  private wake: (() => void) | null = null;
  private isStale = false;
  private isClosing = false;
  private isClosed = false;

  constructor(
    private first: RunView | null,
    private readonly reread: () => Promise<RunView>,
    watcher: RunWatcher,
    private readonly onClose: () => void,
  ) {
    const { id, status, progress } = first!;
    this.delivered = { status, progress };
    this.unwatch = watcher.watch(id, (state) => {
      if (state && !this.isNews(state)) return;
      this.isClosing ||= state === null;
      this.isStale = true;
      this.wake?.();
    });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<RunView>> {
    try {
      const run = this.first ?? (await this.nextChange(this.delivered));
      this.first = null;
      if (!run) return await this.return();
      this.delivered = { status: run.status, progress: run.progress };
      return { done: false, value: run };
    } catch (error) {
      await this.return();
      throw error;
    }
  }

  return(): Promise<IteratorResult<RunView>> {
    if (!this.isClosed) {
      this.isClosed = true;
      this.unwatch();
      this.onClose();
      this.wake?.();
    }
    return Promise.resolve({ done: true, value: undefined });
  }

  private async nextChange(last: RunState): Promise<RunView | null> {
    while (!hasEnded(last) && (await this.untilStale())) {
      const run = await this.reread();
      if (this.isNews(run)) return run;
      if (this.isClosing)
        throw new DomainError('UNAVAILABLE', 'The server is stopping. Follow the run again.');
    }
    return null;
  }

  /** False if the feed was closed meanwhile. */
  private async untilStale(): Promise<boolean> {
    if (!this.isStale && !this.isClosing && !this.isClosed) {
      const timer = setTimeout(() => this.wake?.(), RECHECK_MILLISECONDS);
      await new Promise<void>((resolve) => (this.wake = resolve));
      clearTimeout(timer);
    }
    this.isStale = false;
    return !this.isClosed;
  }

  private isNews({ status, progress }: RunState): boolean {
    return status !== this.delivered.status || progress !== this.delivered.progress;
  }
}
