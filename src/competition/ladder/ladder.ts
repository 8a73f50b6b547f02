import { Injectable } from '@nestjs/common';
import { In, IsNull, LessThan, Not, type EntityManager } from 'typeorm';
import type { StoredEntrant } from '../../engine/entry/enter.js';
import { findGame } from '../../games/registry.js';
import { Database } from '../../platform/database/database.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { strikeFromRecords } from './ladder-match.js';
import { LadderStandings, type Standing } from './ladder-standings.js';
import {
  LadderEntity,
  LadderEntryEntity,
  lockLadder,
  MeetingEntity,
  NOTHING_OWED,
  PlacementEntity,
} from './ladder.entity.js';
import { bookEveryone, isOwed, meetingsOf, opponentIn } from './meetings.js';
import {
  FIRST_GUESS,
  MAX_ROUND_ROBIN_SIZE,
  MIN_MEETINGS,
  OPPONENTS_PER_PHASE,
  PLACEMENT_OPPONENTS,
} from './opponents.js';
import { PlacementKeeper } from './placement-keeper.js';
import { Placements } from './placements.js';

export type { Standing };

export interface LadderLeague {
  id: string;
  workspaceId: string;
  game: string;
  rulesVersion: number;
  /** As the game's `setup` takes them. */
  rules: unknown;
  givenRules?: object;
}

export interface LadderEntry {
  id: string;
  userId: string;
  /** The caller holds its program's source for as long as the entry is live. */
  entrant: StoredEntrant;
}

/**
 * Ranks a league's entries by having them play each other. Its writes join the caller's transaction
 * and lock the ladder until that ends, so the caller must lock no run after them.
 */
@Injectable()
export class Ladder {
  constructor(
    private readonly database: Database,
    private readonly placements: Placements,
    private readonly keeper: PlacementKeeper,
    private readonly fitted: LadderStandings,
  ) {}

  /**
   * Replaces the user's live entry, whose results then count for no one. So however often a member
   * enters, another's record holds one meeting with them at most.
   */
  place(league: LadderLeague, { id, userId, entrant }: LadderEntry): Promise<void> {
    return this.database.write(async (manager) => {
      const ladder = await openLadder(manager, league);
      const bereft = await this.retire(manager, ladder, userId, { keepResults: false });
      const saved = { ...entrant.saved, entry: { ...entrant.saved.entry, id, userId } };
      const fresh = { ...FIRST_GUESS, meetings: 0, lastForfeitMatchId: null };
      await insertRows(manager, LadderEntryEntity, [
        { ...fresh, id, leagueId: league.id, userId, entrant: { ...entrant, saved } },
      ]);
      await resize(manager, ladder, 1);

      const isSmall = ladder.size <= MAX_ROUND_ROBIN_SIZE;
      if (isSmall) await bookEveryone(manager, ladder, id);
      if (ladder.size > 1)
        await this.placements.require(ladder, id, isSmall ? 0 : PLACEMENT_OPPONENTS);
      await this.topUp(manager, ladder, bereft);
    });
  }

  /** Takes the user's entry off the standings. With `keepResults`, others' records stay as they are. */
  withdraw(leagueId: string, userId: string, options: { keepResults: boolean }): Promise<void> {
    return this.database.write(async (manager) => {
      const ladder = await lockLadder(manager, leagueId, { changesStandings: true });
      if (!ladder) return;
      await this.topUp(manager, ladder, await this.retire(manager, ladder, userId, options));
    });
  }

  /** For a league that is deleted, after its runs. */
  async drop(leagueId: string): Promise<void> {
    await this.database.write((manager) => manager.delete(LadderEntity, { id: leagueId }));
  }

  /** Above 0 from when an entry with an opponent is placed until its last match has counted. */
  pendingMatches(leagueIds: readonly string[]): Promise<Map<string, number>> {
    return this.placements.pendingMatches(leagueIds);
  }

  /** Every live entry, best first. Never call it inside the gate, since it may wait for a thread. */
  standings(leagueId: string): Promise<readonly Standing[]> {
    return this.fitted.of(leagueId);
  }

  /** Only a hint, since it reaches one process alone and dies with it. */
  onSettled(listener: (leagueId: string) => void): void {
    this.placements.onSettled(listener);
  }

  /** Gives the entries that have lost a meeting by it. */
  private async retire(
    manager: EntityManager,
    ladder: LadderEntity,
    userId: string,
    { keepResults }: { keepResults: boolean },
  ): Promise<string[]> {
    const entry = await manager.findOneBy(LadderEntryEntity, { leagueId: ladder.id, userId });
    if (!entry) return [];
    const { id } = entry;
    const meetings = await meetingsOf(manager, id);
    const owingIds = meetings.filter(isOwed).map(({ firstId }) => firstId);
    await manager.update(PlacementEntity, { entryId: In([id, ...owingIds]) }, { isStale: true });
    await manager.update(PlacementEntity, { entryId: id }, { unbooked: 0 });
    this.keeper.wake();
    await resize(manager, ladder, -1);

    if (keepResults) {
      await manager.update(LadderEntryEntity, { id }, { userId: null, entrant: null });
      for (const seat of [{ firstId: id }, { secondId: id }])
        await manager.update(MeetingEntity, seat, NOTHING_OWED);
      return [];
    }
    const opponentIds = meetings.map((meeting) => opponentIn(meeting, id));
    await manager.delete(LadderEntryEntity, { id });
    await manager.decrement(LadderEntryEntity, { id: In(opponentIds) }, 'meetings', 1);
    await strikeFromRecords(manager, id, opponentIds);
    return opponentIds;
  }

  /** In a large league, an entry that outlives its opponents would otherwise end with no record. */
  private async topUp(
    manager: EntityManager,
    ladder: LadderEntity,
    entryIds: readonly string[],
  ): Promise<void> {
    if (entryIds.length === 0) return;
    const starved = await manager.findBy(LadderEntryEntity, {
      id: In(entryIds),
      userId: Not(IsNull()),
      meetings: LessThan(Math.min(MIN_MEETINGS, ladder.size - 1)),
    });
    for (const { id } of starved) await this.placements.require(ladder, id, OPPONENTS_PER_PHASE);
  }
}

async function openLadder(manager: EntityManager, league: LadderLeague): Promise<LadderEntity> {
  const { id, workspaceId, game, rulesVersion, rules, givenRules } = league;
  const { matchesPerSide } = findGame(game)!.league;
  const terms = { rules, givenRules } as object;
  await manager
    .createQueryBuilder()
    .insert()
    .into(LadderEntity)
    .values({ id, workspaceId, game, rulesVersion, terms, matchesPerSide, size: 0, version: 0 })
    .orIgnore()
    .execute();
  return (await lockLadder(manager, id, { changesStandings: true }))!;
}

async function resize(manager: EntityManager, ladder: LadderEntity, change: number): Promise<void> {
  ladder.size += change;
  await manager.update(LadderEntity, { id: ladder.id }, { size: ladder.size });
}
