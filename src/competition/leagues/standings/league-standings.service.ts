import { Injectable } from '@nestjs/common';
import { requireNeed } from '../../../access/access.guard.js';
import type { Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { pageInMemory, type Page, type PageArguments } from '../../../platform/paging.js';
import { Ladder, type Standing } from '../../ladder/ladder.js';
import { sheetOf } from '../../tournaments/tournament-sheets.js';
import type { NamedSheet } from '../../tournaments/tournaments.service.js';
import { LeagueStore } from '../model/league-store.js';
import type { LeagueStandingView } from '../model/member.shapes.js';
import { readRoll, type RollLine } from '../model/roll.js';

const HEADINGS = [
  ...['rank', 'name', 'externalId', 'finalPlace', 'rating', 'ratingLow', 'ratingHigh'],
  ...['played', 'won', 'drawn', 'lost', 'forfeits', 'entry', 'revision', 'enteredAt', 'userId'],
];

/** A member, with its line on the ladder if it has an entry. */
export type Placed = RollLine & { standing: Standing | null };

/** Joins the ladder, which knows entries, to the members whose they are. */
@Injectable()
export class LeagueStandings {
  constructor(
    private readonly database: Database,
    private readonly store: LeagueStore,
    private readonly ladder: Ladder,
  ) {}

  async list(caller: Caller, id: string, paging: PageArguments): Promise<Page<LeagueStandingView>> {
    await this.store.require(caller, id);
    return pageInMemory(await this.lines(id), paging);
  }

  async file(caller: Caller, id: string): Promise<NamedSheet> {
    requireNeed(caller, 'READ');
    const { name } = await this.store.require(caller, id);
    const rows = (await this.placed(id)).map((member) => {
      const { user, displayName, externalId, finalPlace, entry, standing } = member;
      return {
        ...{ name: displayName, externalId, finalPlace, userId: user.id },
        ...(entry && {
          entry: entry.name,
          revision: entry.revision,
          enteredAt: new Date(entry.createdAt).toISOString(),
        }),
        ...(standing && {
          ...{ rank: standing.rank, forfeits: standing.forfeits, ...standing.record },
          rating: Math.round(standing.rating.estimate),
          ratingLow: Math.round(standing.rating.low),
          ratingHigh: Math.round(standing.rating.high),
        }),
      };
    });
    return { name: `${name} standings`, text: sheetOf(HEADINGS, rows) };
  }

  /** For a league that the caller is known to see. Never call it inside the gate. */
  async lines(leagueId: string): Promise<LeagueStandingView[]> {
    const placed = await this.placed(leagueId);
    return placed.flatMap(({ user, displayName, finalPlace, entry, standing }, place) => {
      if (!entry || !standing) return [];
      const { rank, rating, record } = standing;
      return {
        ...{ rank, user, displayName, finalPlace, rating, record },
        isTied: [place - 1, place + 1].some((other) => placed[other]?.standing?.rank === rank),
        entryId: entry.id,
        entryName: entry.name,
        color: entry.color,
        revision: entry.revision!,
      };
    });
  }

  /** Every member: best first, and then those with no entry. Never call it inside the gate. */
  async placed(leagueId: string): Promise<Placed[]> {
    const [roll, standings] = await Promise.all([
      this.database.read((manager) => readRoll(manager, leagueId)),
      this.ladder.standings(leagueId),
    ]);
    const unplaced = new Map(roll.map((line) => [line.user.id, line]));
    const placed = standings.flatMap((standing): Placed[] => {
      const line = unplaced.get(standing.userId);
      unplaced.delete(standing.userId);
      return line ? [{ ...line, standing }] : [];
    });
    return placed.concat([...unplaced.values()].map((line) => ({ ...line, standing: null })));
  }
}
