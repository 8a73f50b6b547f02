import { Injectable } from '@nestjs/common';
import { readSide } from '../../engine/entry/enter.js';
import type { Game } from '../../engine/game.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { Records } from '../../entrants/records/records.js';
import { OwnedThings } from '../../entrants/saved/owned-things.js';
import type { SavedEntity } from '../../entrants/saved/saved.entity.js';
import { findGame } from '../../games/registry.js';
import { callerIn, type Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { lookupFor } from '../../platform/database/saved-lookup.js';
import { notFound } from '../../platform/errors/domain-error.js';
import { pageInMemory, type Page } from '../../platform/paging.js';
import type { Rated } from './bradley-terry.js';
import {
  ratingView,
  type LeaderboardEntryView,
  type LeaderboardFilter,
} from './leaderboard.shapes.js';
import { Ratings } from './ratings.js';

/** "200 gold" comes before "1200 gold". */
const DIVISION_ORDER = new Intl.Collator('en', { numeric: true });

type Divided = Rated & Pick<LeaderboardEntryView, 'division'>;
type Ranked = Divided & Pick<LeaderboardEntryView, 'rank'>;
type SavedSideRow = SavedEntity & { color: string | null };

@Injectable()
export class LeaderboardsService {
  constructor(
    private readonly database: Database,
    private readonly ratings: Ratings,
    private readonly records: Records,
    private readonly owned: OwnedThings,
  ) {}

  async list(
    caller: Caller,
    gameId: string,
    { division: wanted, entrant, ...paging }: LeaderboardFilter,
  ): Promise<Page<LeaderboardEntryView>> {
    const game = findGame(gameId);
    if (!game) throw notFound('game', gameId);
    const saved = await this.savedSides(caller, game);
    const rated = await this.ratings.of({ workspaceId: caller.workspaceId, game: gameId });
    const listed = rated.filter(({ id }) => saved.has(id));
    const ranked = rank(await this.withDivisions(listed, caller, game));
    const { items, nextCursor } = pageInMemory(
      ranked
        .filter(({ division }) => wanted === undefined || division === wanted)
        .filter(({ id }) => entrant === undefined || id === entrant),
      paging,
    );
    const recordOf = await this.records.of(items);
    const owners = await this.owned.ownersOf(
      caller,
      items.map(({ id }) => saved.get(id)!),
    );
    const entries = items.map(({ division, rank, id, rating, deviation, won, lost, drawn }) => {
      const { name, color, ownerId } = saved.get(id)!;
      return {
        ...{ division, rank, id, name, color, ownerId },
        owner: ownerId === null ? null : (owners.get(ownerId) ?? null),
        rating: ratingView({ rating, deviation }),
        record: recordOf(id),
        ratedRecord: { played: won + lost + drawn, won, lost, drawn },
      };
    });
    return { items: entries, nextCursor };
  }

  /** By what each is now, since that decides whom it can meet. */
  private async withDivisions(rated: Rated[], caller: Caller, game: Game): Promise<Divided[]> {
    const { recruiter } = game;
    if (!recruiter.division) return rated.map((one) => ({ ...one, division: null }));
    // A division is part of a rating, which anyone sees, also of a team that they may not play.
    const lookup = lookupFor(this.database, callerIn(caller.workspaceId, ['MANAGE']));
    const contest = { game, terms: recruiter.defaultTerms, lookup };
    const divided = rated.map(async (one) => {
      try {
        const { lineup } = (await readSide(contest, { id: one.id }))!;
        return [{ ...one, division: recruiter.division!(lineup) }];
      } catch (error) {
        // It was deleted a moment ago.
        if (error instanceof InvalidInput) return [];
        throw error;
      }
    });
    return (await Promise.all(divided)).flat();
  }

  private async savedSides(
    { workspaceId }: Caller,
    { savedIn }: Game,
  ): Promise<Map<string, SavedSideRow>> {
    if (savedIn === undefined) return new Map();
    const rows = await this.database.read((manager) =>
      manager.find<SavedSideRow>(savedIn, {
        select: { id: true, name: true, color: true, ownerId: true },
        where: { workspaceId },
      }),
    );
    return new Map(rows.map((row) => [row.id, row]));
  }
}

/** `rated` is best first. */
function rank(rated: Divided[]): Ranked[] {
  const ranked = rated
    .map((one): Ranked => ({ ...one, rank: 1 }))
    .sort((a, b) => DIVISION_ORDER.compare(a.division ?? '', b.division ?? ''));
  let top = 0;
  for (const [place, one] of ranked.entries()) {
    const above = ranked[place - 1];
    if (above?.division !== one.division) top = place;
    else one.rank = above.rating === one.rating ? above.rank : place - top + 1;
  }
  return ranked;
}
