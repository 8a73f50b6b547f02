import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { In, IsNull, Not, type EntityManager, type FindOptionsWhere } from 'typeorm';
import type { Caller } from '../../../platform/caller.js';
import { dropUnheldSources } from '../../../platform/database/program-sources.js';
import { RunEntity } from '../../../runs/life-cycle/model/run.entity.js';
import { RunProgramEntity } from '../../../runs/life-cycle/store/run-programs.js';
import { Ladder } from '../../ladder/ladder.js';
import { TOURNAMENT_NAMES } from '../../tournaments/tournament.shapes.js';
import { deleteEntries } from '../model/entry-rows.js';
import { LeagueStore } from '../model/league-store.js';
import { LeagueEntity } from '../model/league.entity.js';

/** Each may have a hundred matches under it. */
const RUNS_PER_TRANSACTION = 20;

@Injectable()
export class LeagueDeletion {
  constructor(
    private readonly store: LeagueStore,
    private readonly ladder: Ladder,
  ) {}

  /** The bulk goes first, in parts that hold up no one. The league goes last, so this can be repeated. */
  async delete(caller: Caller, leagueId: string): Promise<string> {
    const { workspaceId } = caller;
    const roots = { workspaceId, leagueId, parentId: IsNull() };
    const bulk = { ...roots, finishedAt: Not(IsNull()), kind: Not(TOURNAMENT_NAMES.noun) };
    const deletePart = (
      where: FindOptionsWhere<RunEntity>,
      manager: EntityManager,
    ): Promise<boolean> => deleteSomeRuns(manager, workspaceId, where);

    while (
      await this.store.change(caller, leagueId, (_league, manager) => deletePart(bulk, manager))
    )
      await nextTurn();
    return this.store.change(caller, leagueId, async (_league, manager) => {
      while (await deletePart(roots, manager));
      await deleteEntries(manager, workspaceId, { leagueId });
      await manager.delete(LeagueEntity, { id: leagueId });
      await this.ladder.drop(leagueId);
      return leagueId;
    });
  }
}

/** False if there were none. */
async function deleteSomeRuns(
  manager: EntityManager,
  workspaceId: string,
  where: FindOptionsWhere<RunEntity>,
): Promise<boolean> {
  const runs = await manager.find(RunEntity, {
    select: { id: true },
    where,
    take: RUNS_PER_TRANSACTION,
  });
  if (runs.length === 0) return false;
  const ids = In(runs.map(({ id }) => id));
  const holds = await manager.findBy(RunProgramEntity, { runId: ids });
  await manager.delete(RunEntity, { id: ids });
  await dropUnheldSources(
    manager,
    workspaceId,
    holds.map(({ hash }) => hash),
  );
  return true;
}
