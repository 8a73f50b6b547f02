import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import type { StoredEntrant } from '../../engine/entry/enter.js';
import { MATCH } from '../../matches/playing/match.shapes.js';
import { matchBetween } from '../../matches/playing/plan-match.js';
import { Database } from '../../platform/database/database.js';
import { newSeed } from '../../platform/seeds.js';
import {
  RunKinds,
  type ChildRun,
  type Completion,
  type Phase,
  type RunExecutor,
} from '../../runs/life-cycle/model/run-kind.js';
import type { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import { LADDER_METADATA } from './ladder-match.js';
import {
  LadderEntryEntity,
  lockLadder,
  MeetingEntity,
  PlacementEntity,
  type LadderEntity,
} from './ladder.entity.js';
import { bookTelling, isOwed } from './meetings.js';
import { OPPONENTS_PER_PHASE } from './opponents.js';
import { PLACEMENT, Placements, type PlacementSpec } from './placements.js';

const NOTHING_AT_STAKE = {
  countsForRecords: false,
  mayBeRated: false,
  unratedReason: 'It counts only for its league.',
};

/**
 * The hidden run that plays what an entry owes. The ladder's rows are its whole state, so any run
 * can take over from another, and a phase that is begun twice books its opponents once.
 */
@Injectable()
export class PlacementKind implements RunExecutor<PlacementSpec> {
  constructor(
    kinds: RunKinds,
    private readonly database: Database,
    private readonly placements: Placements,
  ) {
    kinds.registerHidden(PLACEMENT, this);
  }

  execute({ id: runId, leagueId, spec }: RunEntity<PlacementSpec>): Promise<Completion | Phase> {
    return this.database.write(async (manager) => {
      const ladder = await lockLadder(manager, leagueId!);
      const placement = await manager.findOneBy(PlacementEntity, { entryId: spec.entryId, runId });
      if (!ladder || !placement) return { output: {} };
      const owed = await nextMeetings(manager, ladder, placement);
      if (owed.length > 0) {
        return { children: await matchesOf(manager, ladder, owed), state: {}, progress: 0 };
      }
      await this.placements.end(placement);
      return { output: {} };
    });
  }
}

/** What is owed already, or else the meetings of one more phase. */
async function nextMeetings(
  manager: EntityManager,
  ladder: LadderEntity,
  { entryId, unbooked }: PlacementEntity,
): Promise<MeetingEntity[]> {
  const findOwed = async (): Promise<MeetingEntity[]> =>
    (await manager.findBy(MeetingEntity, { firstId: entryId })).filter(isOwed);
  const owed = await findOwed();
  if (owed.length > 0 || unbooked === 0) return owed;
  const count = Math.min(unbooked, OPPONENTS_PER_PHASE);
  await bookTelling(manager, ladder, entryId, count);
  await manager.update(PlacementEntity, { entryId }, { unbooked: unbooked - count });
  return findOwed();
}

async function matchesOf(
  manager: EntityManager,
  ladder: LadderEntity,
  meetings: readonly MeetingEntity[],
): Promise<ChildRun[]> {
  const entries = await manager.find(LadderEntryEntity, {
    select: { id: true, entrant: true },
    where: { id: In([meetings[0]!.firstId, ...meetings.map(({ secondId }) => secondId)]) },
  });
  const entrants = new Map<string, StoredEntrant>(entries.map(({ id, entrant }) => [id, entrant!]));
  const terms = { ...ladder.terms, ...NOTHING_AT_STAKE };
  const series = (length: number, homeId: string, awayId: string): ChildRun[] =>
    Array.from({ length }, () => ({
      kind: MATCH,
      // Drawn afresh and not derived, so that no finished match tells of another's.
      seed: newSeed(),
      plan: matchBetween(ladder, terms, entrants.get(homeId)!, entrants.get(awayId)!),
      metadata: LADDER_METADATA,
    }));
  return meetings.flatMap(({ firstId, secondId, homeOwed, awayOwed }) => [
    ...series(homeOwed, firstId, secondId),
    ...series(awayOwed, secondId, firstId),
  ]);
}
