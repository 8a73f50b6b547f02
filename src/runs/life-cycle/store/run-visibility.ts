import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { meets, type Caller } from '../../../platform/caller.js';
import { RunEntity } from '../model/run.entity.js';

/** Leagues lie in a layer above runs, so their table is known here only by its name. */
const VIEWERS_LEAGUES = 'SELECT "leagueId" FROM league_members WHERE "userId" = :viewerId';

/** What a league shows its members and its links. An unplayed match would give its seed away. */
const SHOWN_BY_LEAGUE =
  "(run.kind = 'tournament' OR (run.kind = 'match' AND run.status = 'COMPLETED'))";

/** Every read of runs for a caller starts here. Later conditions can only narrow it. */
export function visibleTo(caller: Caller, manager: EntityManager): SelectQueryBuilder<RunEntity> {
  const { workspaceId, keyId, userId, sharedRunId, sharedLeagueId } = caller;
  const query = manager.createQueryBuilder(RunEntity, 'run').where({ workspaceId });
  if (meets(caller, 'READ')) return query;
  if (userId !== null) {
    return query.andWhere(
      `(run."ownerId" = :viewerId OR run."opponentId" = :viewerId
        OR (run."leagueId" IN (${VIEWERS_LEAGUES}) AND ${SHOWN_BY_LEAGUE}))`,
      { viewerId: userId },
    );
  }
  if (sharedLeagueId !== null) {
    return query.andWhere({ leagueId: sharedLeagueId }).andWhere(SHOWN_BY_LEAGUE);
  }
  if (sharedRunId === null) return query.andWhere({ keyId });
  return query
    .andWhere([{ id: sharedRunId }, { parentId: sharedRunId }])
    .andWhere(`(run.id = :sharedRunId OR run."leagueId" IS NULL OR ${SHOWN_BY_LEAGUE})`, {
      sharedRunId,
    });
}

/**
 * For a list that no filter narrows. It changes no result, but lets the database start from a
 * user's own indexes, where it would otherwise read every run of the workspace to find a few.
 */
export function startFromOwn(
  query: SelectQueryBuilder<RunEntity>,
  { userId }: Caller,
  kind: string,
): void {
  if (userId === null) return;
  query.andWhere(
    `run.id IN (SELECT id FROM runs WHERE "ownerId" = :viewerId AND kind = :ownKind
      UNION ALL SELECT id FROM runs WHERE "opponentId" = :viewerId
      UNION ALL SELECT id FROM runs WHERE "leagueId" IN (${VIEWERS_LEAGUES}) AND kind = :ownKind)`,
    { viewerId: userId, ownKind: kind },
  );
}

export function isSubmitter({ keyId, userId }: Caller, run: RunEntity): boolean {
  return userId === null ? keyId !== null && run.keyId === keyId : run.ownerId === userId;
}
