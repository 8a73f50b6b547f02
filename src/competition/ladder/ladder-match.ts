// How a ladder's matches are told from other runs, and found by their entries.
import { In, type EntityManager } from 'typeorm';
import type { Side } from '../../engine/side.js';
import type { MatchRun } from '../../matches/playing/plan-match.js';
import { insertRows } from '../../platform/database/many-rows.js';
import type { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import { entrantTag, RunTagEntity } from '../../runs/life-cycle/store/run-tags.js';

export const LADDER_METADATA = { league: 'ladder' };

/** Callers choose no child's metadata, so none can pass a match off as one. */
export function isLadderMatch(run: RunEntity): run is MatchRun & { leagueId: string } {
  const { league } = (run.metadata ?? {}) as { league?: unknown };
  return run.leagueId !== null && run.parentId !== null && league === LADDER_METADATA.league;
}

export function entryIdsOf({ spec: { saved } }: MatchRun): Record<Side, string> {
  return { HOME: saved.home.entry!.id, AWAY: saved.away.entry!.id };
}

/** An entry's tag is on exactly the matches of its record, so that a list of them agrees with it. */
export function addToRecords(manager: EntityManager, matches: readonly MatchRun[]): Promise<void> {
  const tags = matches.flatMap((match) =>
    Object.values(entryIdsOf(match)).map((id) => ({ tag: entrantTag(id), runId: match.id })),
  );
  return insertRows(manager, RunTagEntity, tags);
}

/** The entry that goes keeps its own tags, as the record that it ended with. */
export async function strikeFromRecords(
  manager: EntityManager,
  goneId: string,
  opponentIds: readonly string[],
): Promise<void> {
  const played = await manager.findBy(RunTagEntity, { tag: entrantTag(goneId) });
  if (played.length === 0) return;
  await manager.delete(RunTagEntity, {
    runId: In(played.map(({ runId }) => runId)),
    tag: In(opponentIds.map(entrantTag)),
  });
}
