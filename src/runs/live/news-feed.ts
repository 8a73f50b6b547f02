import { DomainError } from '../../platform/errors/domain-error.js';
import { hasEnded } from '../life-cycle/model/run-status.js';
import type { RunView } from '../life-cycle/model/run.shapes.js';
import type { Notice, NoticeListener } from '../life-cycle/store/run-journal.js';
import type { RowSize } from '../life-cycle/store/run-store.js';
import { Feed, RECHECK_MILLISECONDS } from './feed.js';
import type { RunNewsView } from './news.shapes.js';

/** The runs by which a reader may fall behind before it is told to start afresh. */
export const MAX_BACKLOG = 5000;
const IDS_PER_QUERY = 500;
/** What a reader that has stalled keeps in memory, unless one run is larger. */
const BYTES_PER_LOAD = 2 ** 16;
/** So that a busy workspace costs a feed a few large queries, and not one for each run. */
const GATHER_MILLISECONDS = 50;

/** What a feed needs of the server, on behalf of its reader. */
export interface NewsSource {
  /** Returns the function that frees all that the feed holds. */
  listen(listener: NoticeListener): () => void;
  /** Throws once the reader's credential no longer holds. */
  checkCredential(): Promise<unknown>;
  /** Those that the reader may see and has asked for, in the order given. */
  sift(ids: string[], kinds: string[]): Promise<RowSize[]>;
  /** Checks the credential, and again what the reader may see. */
  load(sizes: RowSize[]): Promise<RunView[]>;
}

/** New and finished runs. It keeps only their ids until its reader is ready for them. */
export class NewsFeed extends Feed<RunNewsView> {
  protected readonly release: () => void;
  /** The runs that are not yet sifted, each with the latest notice of it. */
  private readonly heard = new Map<string, Notice>();
  private sifted: (RowSize & { wasEnded: boolean })[] = [];
  private loaded: RunNewsView[] = [];
  private needsReset = false;
  private isStopping = false;
  private checkAt = Date.now() + RECHECK_MILLISECONDS;
  private siftAt = 0;

  constructor(private readonly source: NewsSource) {
    super();
    this.release = source.listen((notice) => this.hear(notice));
  }

  /** Ends it with an error on which its reader connects again. */
  stop(): void {
    this.isStopping = true;
    this.rouse();
  }

  protected async nextItem(): Promise<RunNewsView | null> {
    while (!this.isClosed) {
      if (this.isStopping)
        throw new DomainError('UNAVAILABLE', 'The server is stopping. Follow the news again.');
      if (this.loaded.length > 0) return this.loaded.shift()!;
      await this.advance();
    }
    return null;
  }

  private hear(notice: Notice | null): void {
    // The reader has yet to read its lists, which will show these runs.
    if (this.needsReset) return;
    const wasQuiet = this.heard.size === 0;
    if (notice) for (const id of notice.runIds) this.heard.set(id, notice);
    if (!notice || this.heard.size > MAX_BACKLOG) {
      this.heard.clear();
      this.needsReset = true;
    }
    if (wasQuiet || this.needsReset) this.rouse();
  }

  private async advance(): Promise<void> {
    const now = Date.now();
    if (now >= this.checkAt) {
      this.checkAt = now + RECHECK_MILLISECONDS;
      await this.source.checkCredential();
    } else if (this.needsReset) {
      this.needsReset = false;
      this.sifted = [];
      this.loaded = [{ type: 'RESET', run: null }];
    } else if (this.sifted.length > 0) await this.load();
    else if (this.heard.size === 0) await this.untilRoused(this.checkAt - now);
    else if (now < this.siftAt) await this.untilRoused(this.siftAt - now);
    else await this.sift();
  }

  private async sift(): Promise<void> {
    const taken = new Map([...this.heard].slice(0, IDS_PER_QUERY));
    for (const id of taken.keys()) this.heard.delete(id);
    if (this.heard.size === 0) this.siftAt = Date.now() + GATHER_MILLISECONDS;
    const kinds = new Set([...taken.values()].map(({ kind }) => kind));
    const sizes = await this.source.sift([...taken.keys()], [...kinds]);
    this.sifted = sizes.map((size) => ({ ...size, wasEnded: taken.get(size.id)!.haveEnded }));
  }

  private async load(): Promise<void> {
    let count = 0;
    for (let bytes = 0; bytes < BYTES_PER_LOAD && count < this.sifted.length; count++) {
      bytes += this.sifted[count]!.bytes;
    }
    const taken = this.sifted.splice(0, count);
    const ended = new Set(taken.filter(({ wasEnded }) => wasEnded).map(({ id }) => id));
    this.loaded = (await this.source.load(taken)).flatMap((run): RunNewsView[] => {
      if (!hasEnded(run)) return [{ type: 'CREATED', run }];
      // Otherwise the notice of its end is on the way, and it would be told twice.
      return ended.has(run.id) ? [{ type: 'FINISHED', run }] : [];
    });
  }
}
