import { Injectable } from '@nestjs/common';
import { Records } from '../../entrants/records/records.js';
import type { SavedEntity } from '../../entrants/saved/saved.entity.js';
import { findGame } from '../../games/registry.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors/domain-error.js';
import { pageInMemory, type Page, type PageArguments } from '../../platform/paging.js';
import { toTenths } from './bradley-terry.js';
import type { LeaderboardEntryView } from './leaderboard.shapes.js';
import type { Board } from './rated-pairs.js';
import { Ratings } from './ratings.js';

const DEVIATIONS_FOR_95_PERCENT = 1.96;

type SavedSideRow = SavedEntity & { color: string | null };

@Injectable()
export class LeaderboardsService {
  constructor(
    private readonly database: Database,
    private readonly ratings: Ratings,
    private readonly records: Records,
  ) {}

  async list(
    { workspaceId }: Caller,
    game: string,
    paging: PageArguments,
  ): Promise<Page<LeaderboardEntryView>> {
    const saved = await this.savedSides({ workspaceId, game });
    const listed = (await this.ratings.of({ workspaceId, game })).filter(({ id }) => saved.has(id));
    // From the bottom up, so that each rating keeps its best place.
    const ranks = new Map(
      listed.map(({ rating }, place) => [rating, place + 1] as const).reverse(),
    );
    const { items, nextCursor } = pageInMemory(listed, paging);
    const recordOf = await this.records.of(items);
    const entries = items.map(({ id, rating, deviation, won, lost, drawn }) => {
      const { name, color } = saved.get(id)!;
      const margin = DEVIATIONS_FOR_95_PERCENT * deviation;
      const [low, high] = [toTenths(rating - margin), toTenths(rating + margin)];
      return {
        ...{ rank: ranks.get(rating)!, id, name, color },
        rating: { estimate: rating, deviation, low, high },
        record: recordOf(id),
        ratedRecord: { played: won + lost + drawn, won, lost, drawn },
      };
    });
    return { items: entries, nextCursor };
  }

  private async savedSides({ workspaceId, game }: Board): Promise<Map<string, SavedSideRow>> {
    const known = findGame(game);
    if (!known) throw notFound('game', game);
    const { savedIn } = known;
    if (savedIn === undefined) return new Map();
    const rows = await this.database.read((manager) =>
      manager.find<SavedSideRow>(savedIn, {
        select: { id: true, name: true, color: true },
        where: { workspaceId },
      }),
    );
    return new Map(rows.map((row) => [row.id, row]));
  }
}
