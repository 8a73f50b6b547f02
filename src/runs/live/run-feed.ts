import { DomainError } from '../../platform/errors/domain-error.js';
import { hasEnded } from '../life-cycle/model/run-status.js';
import type { RunView } from '../life-cycle/model/run.shapes.js';
import type { RunState, RunWatcher } from '../life-cycle/store/run-watcher.js';
import { Feed, RECHECK_MILLISECONDS } from './feed.js';

/**
 * A run as it stands, then again at each change of status or progress, up to its end. A slow
 * reader skips to the latest state.
 */
export class RunFeed extends Feed<RunView> {
  private readonly unwatch: () => void;
  /** Only the state is kept, since a run can be large and a feed can last long. */
  private delivered: RunState;
  private isStale = false;
  private isClosing = false;

  constructor(
    private first: RunView | null,
    private readonly reread: () => Promise<RunView>,
    watcher: RunWatcher,
    private readonly onClose: () => void,
  ) {
    super();
    const { id, status, progress } = first!;
    this.delivered = { status, progress };
    this.unwatch = watcher.watch(id, (state) => {
      if (state && !this.isNews(state)) return;
      this.isClosing ||= state === null;
      this.isStale = true;
      this.rouse();
    });
  }

  protected async nextItem(): Promise<RunView | null> {
    const run = this.first ?? (await this.nextChange(this.delivered));
    this.first = null;
    if (run) this.delivered = { status: run.status, progress: run.progress };
    return run;
  }

  protected release(): void {
    this.unwatch();
    this.onClose();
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
    if (!this.isStale && !this.isClosing) await this.untilRoused(RECHECK_MILLISECONDS);
    this.isStale = false;
    return !this.isClosed;
  }

  private isNews({ status, progress }: RunState): boolean {
    return status !== this.delivered.status || progress !== this.delivered.progress;
  }
}
