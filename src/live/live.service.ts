import { Injectable } from '@nestjs/common';
import { allowanceOf } from '../access/allowance.js';
import { Authenticator } from '../access/authenticator.js';
import { TryLater } from '../platform/errors/domain-error.js';
import type { Identified } from '../platform/http/caller.decorator.js';
import type { RunReference } from '../runs/run-store.js';
import { RunWatcher } from '../runs/run-watcher.js';
import type { RunView } from '../runs/run.shapes.js';
import { RunsService } from '../runs/runs.service.js';
import { RunFeed } from './run-feed.js';

const MAX_FEEDS = 1000;
const FEEDS_RETRY_SECONDS = 5;

export const UPDATES_SUMMARY =
  'The run as it stands, then again at each change of status or progress, until it has ended.';

@Injectable()
export class LiveService {
  private readonly feedCounts = new Map<string, number>();

  constructor(
    private readonly runs: RunsService,
    private readonly watcher: RunWatcher,
    private readonly authenticator: Authenticator,
  ) {}

  async follow({ caller, credential }: Identified, reference: RunReference): Promise<RunFeed> {
    const first = await this.runs.get(caller!, reference);
    const reread = async (): Promise<RunView> =>
      this.runs.get((await this.authenticator.identify(credential))!, reference);
    return new RunFeed(first, reread, this.watcher, this.takePlace(allowanceOf(caller!)));
  }

  /** Gives the function that frees the place again. */
  private takePlace(allowance: string): () => void {
    const count = this.feedCounts.get(allowance) ?? 0;
    if (count >= MAX_FEEDS) {
      throw new TryLater(
        'RATE_LIMITED',
        `The limit is ${MAX_FEEDS} open feeds of updates.`,
        FEEDS_RETRY_SECONDS,
      );
    }
    this.feedCounts.set(allowance, count + 1);
    return () => {
      const left = this.feedCounts.get(allowance)! - 1;
      if (left === 0) this.feedCounts.delete(allowance);
      else this.feedCounts.set(allowance, left);
    };
  }
}
