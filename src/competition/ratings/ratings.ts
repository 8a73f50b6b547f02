import { Injectable } from '@nestjs/common';
import type { Contest } from '../../engine/entry/enter.js';
import type { SavedEntity } from '../../entrants/saved/saved.entity.js';
import { findGame } from '../../games/registry.js';
import { Threads } from '../../platform/threads.js';
import { AVERAGE_RATING, type Rated } from './bradley-terry.js';
import { KeptFits } from './kept-fits.js';
import { RatedPairs, type Board } from './rated-pairs.js';
import { RATING_TASKS } from './rating-tasks.js';

/** Fits ratings when they are asked for, in a thread, and keeps them until another match counts. */
@Injectable()
export class Ratings {
  private readonly fits = new KeptFits<Rated[]>();

  constructor(
    private readonly pairs: RatedPairs,
    private readonly threads: Threads,
  ) {}

  /** Best first, with deleted entrants too. */
  async of(board: Board): Promise<Rated[]> {
    const matches = await this.pairs.matchCount(board);
    if (matches === 0) return [];
    // Counts only grow, so an unchanged sum means that none of them changed.
    return this.fits.get(board.workspaceId + board.game, matches, () => this.fit(board));
  }

  /** The ratings of a contest's saved entrants. Any other entrant, or an unrated one, is average. */
  async among({ game, lookup }: Contest, ids: string[]): Promise<(id: string | null) => number> {
    const saved =
      ids[0] === undefined ? null : await lookup.find<SavedEntity>(game.savedIn!, ids[0]);
    const all = saved && (await this.of({ workspaceId: saved.workspaceId, game: game.id }));
    const byId = new Map<string | null, number>(all?.map(({ id, rating }) => [id, rating]));
    return (id) => byId.get(id) ?? AVERAGE_RATING;
  }

  private async fit(board: Board): Promise<Rated[]> {
    const pages: string[] = [];
    for await (const page of this.pairs.pages(board)) pages.push(JSON.stringify(page));
    const { hasFairSides = false } = findGame(board.game)!;
    return this.threads.run(RATING_TASKS, 'fit', { pages, hasFairSides });
  }
}
