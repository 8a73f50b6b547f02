import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In, MoreThan, type EntityManager } from 'typeorm';
import { FORFEIT } from '../../engine/programs/commands.js';
import { opponentOf, SIDES } from '../../engine/side.js';
import type { MatchRun } from '../../matches/playing/plan-match.js';
import { RunEndings } from '../../runs/life-cycle/store/run-endings.js';
import { Outbox } from '../../runs/webhooks/outbox.js';
import { addToRecords, entryIdsOf, isLadderMatch } from './ladder-match.js';
import {
  LadderEntryEntity,
  lockLadder,
  MeetingEntity,
  NOTHING_OWED,
  PlacementEntity,
} from './ladder.entity.js';
import { guessAfter } from './opponents.js';

/** Counts a ladder's matches, in the transaction that ends them. */
@Injectable()
export class LadderResults implements OnModuleInit {
  constructor(
    private readonly endings: RunEndings,
    private readonly outbox: Outbox,
  ) {}

  onModuleInit(): void {
    // One entry makes dozens, as often as its member likes.
    this.outbox.passOver(isLadderMatch);
    this.endings.listen(async (runs, manager) => {
      const matches = runs.filter(isLadderMatch);
      // In one order everywhere, so that two workers never wait for each other's ladder.
      for (const id of [...new Set(matches.map(({ leagueId }) => leagueId))].sort()) {
        await lockLadder(manager, id, { changesStandings: true });
        const own = matches.filter(({ leagueId }) => leagueId === id);
        await count(
          manager,
          own.filter(({ status }) => status === 'COMPLETED'),
        );
        for (const match of own) if (match.status === 'FAILED') await callOff(manager, match);
      }
    });
  }
}

/** Passes over a match that is no longer owed, because one of its entries has gone. */
async function count(manager: EntityManager, matches: readonly MatchRun[]): Promise<void> {
  if (matches.length === 0) return;
  const ids = new Set(matches.flatMap((match) => Object.values(entryIdsOf(match))));
  const entries = await manager.findBy(LadderEntryEntity, { id: In([...ids]) });
  const entryOf = new Map(entries.map((entry) => [entry.id, entry]));
  const meetings = await manager.findBy(MeetingEntity, matches.flatMap(keysOf));

  const counted = matches.filter((match) => {
    const sides = Object.values(entryIdsOf(match));
    const meeting = meetings.find(
      (one) => sides.includes(one.firstId) && sides.includes(one.secondId),
    );
    return meeting !== undefined && tally(match, meeting, entryOf);
  });
  if (counted.length === 0) return;
  for (const { firstId, secondId, leagueId: _leagueId, ...counts } of meetings)
    await manager.update(MeetingEntity, { firstId, secondId }, counts);
  for (const { id, rating, deviation, lastForfeitMatchId } of entries)
    await manager.update(LadderEntryEntity, { id }, { rating, deviation, lastForfeitMatchId });
  const placing = { entryId: In(meetings.map(({ firstId }) => firstId)), restarts: MoreThan(0) };
  await manager.update(PlacementEntity, placing, { restarts: 0 });
  await addToRecords(manager, counted);
}

/** Adds a result to its meeting and its entries, in place. False if it was not owed. */
function tally(
  match: MatchRun,
  meeting: MeetingEntity,
  entryOf: ReadonlyMap<string, LadderEntryEntity>,
): boolean {
  const ids = entryIdsOf(match);
  const owed = ids.HOME === meeting.firstId ? 'homeOwed' : 'awayOwed';
  if (meeting[owed] === 0) return false;
  meeting[owed]--;
  const { winner, reason } = match.output!.result;
  if (winner === null) meeting.draws++;
  const before = { HOME: { ...entryOf.get(ids.HOME)! }, AWAY: { ...entryOf.get(ids.AWAY)! } };
  for (const side of SIDES) {
    const entry = entryOf.get(ids[side])!;
    const seat = entry.id === meeting.firstId ? 'first' : 'second';
    const points = winner === null ? 0.5 : Number(winner === side);
    Object.assign(entry, guessAfter(before[side], before[opponentOf(side)], points));
    if (winner === side) meeting[`${seat}Wins`]++;
    else if (reason === FORFEIT) {
      meeting[`${seat}Forfeits`]++;
      entry.lastForfeitMatchId = match.id;
    }
  }
  return true;
}

/** The match has had all its attempts, so the next of the same two would fare no better. */
async function callOff(manager: EntityManager, match: MatchRun): Promise<void> {
  for (const key of keysOf(match)) await manager.update(MeetingEntity, key, NOTHING_OWED);
}

/** Either side may be the one that booked the meeting. */
function keysOf(match: MatchRun): Pick<MeetingEntity, 'firstId' | 'secondId'>[] {
  const { HOME, AWAY } = entryIdsOf(match);
  return [
    { firstId: HOME, secondId: AWAY },
    { firstId: AWAY, secondId: HOME },
  ];
}
