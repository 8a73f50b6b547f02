import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Authenticator } from '../../access/authenticator.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import type { Caller } from '../../platform/caller.js';
import { Config } from '../../platform/config/config.js';
import type { Identified } from '../../platform/http/caller.decorator.js';
import { Lines } from '../../platform/lines.js';
import { RunKinds } from '../life-cycle/model/run-kind.js';
import { RunJournal } from '../life-cycle/store/run-journal.js';
import { RunLists } from '../life-cycle/store/run-lists.js';
import { NewsFeed } from './news-feed.js';
import type { NewsFilter } from './news.shapes.js';
import { Places } from './places.js';

const MAX_FEEDS = 1000;
const WORK_BETWEEN_RESTS_MILLISECONDS = 5;
const LONGEST_REST_MILLISECONDS = 500;

@Injectable()
export class NewsService implements OnModuleDestroy {
  private readonly places: Places;
  private readonly feeds = new Set<NewsFeed>();
  private readonly lines = new Lines();
  private workedMilliseconds = 0;
  private isStopping = false;

  constructor(
    private readonly journal: RunJournal,
    private readonly lists: RunLists,
    private readonly kinds: RunKinds,
    private readonly authenticator: Authenticator,
    config: Config,
  ) {
    this.places = new Places(MAX_FEEDS, config.users.maxFeeds, 'open feeds of news');
  }

  follow({ caller: first, credential }: Identified, { kind, ...filter }: NewsFilter): NewsFeed {
    const caller = first!;
    const kinds = this.kindsFor(kind);
    const identify = async (): Promise<Caller> => (await this.authenticator.identify(credential))!;
    const leave = this.places.take(caller);
    const feed: NewsFeed = new NewsFeed({
      listen: (listener) => {
        const unlisten = this.journal.listen(caller.workspaceId, (notice) => {
          if (!notice || kinds.includes(notice.kind)) listener(notice);
        });
        return () => {
          unlisten();
          leave();
          this.feeds.delete(feed);
        };
      },
      checkCredential: () => this.inTurn(identify),
      sift: (ids, theirKinds) =>
        this.inTurn(() => this.lists.sizesAmong(caller, theirKinds, ids, filter)),
      load: (sizes) =>
        this.inTurn(async () => {
          const runs = await this.lists.load(await identify(), kinds, sizes);
          return sizes
            .flatMap(({ id }) => runs.get(id) ?? [])
            .map((run) => this.kinds.present(run));
        }),
    });
    this.feeds.add(feed);
    if (this.isStopping) feed.stop();
    return feed;
  }

  /** Ends every feed, present and future. */
  stop(): void {
    this.isStopping = true;
    for (const feed of this.feeds) feed.stop();
  }

  onModuleDestroy(): void {
    this.stop();
  }

  private kindsFor(kind: string | undefined): string[] {
    const known = this.kinds.all().map(({ names }) => names.noun);
    if (kind === undefined) return known;
    if (known.includes(kind)) return [kind];
    throw InvalidInput.at('kind', `Must be one of ${known.join(', ')}.`);
  }

  /**
   * All feeds read one at a time, and rest for as long as they worked. So however many there are,
   * they hold one connection at most, and leave requests half of the time.
   */
  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.lines.join('feeds', async () => {
      if (this.workedMilliseconds >= WORK_BETWEEN_RESTS_MILLISECONDS) {
        await sleep(Math.min(this.workedMilliseconds, LONGEST_REST_MILLISECONDS));
        this.workedMilliseconds = 0;
      }
      const start = performance.now();
      return work().finally(() => (this.workedMilliseconds += performance.now() - start));
    });
  }
}
