import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import type { Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { inSteps } from '../../../platform/database/in-steps.js';
import { dropUnheldSourcesIn } from '../../../platform/database/program-sources.js';
import { RunRemoval } from '../../../runs/life-cycle/api/run-removal.js';
import { Ladder } from '../../ladder/ladder.js';
import { TOURNAMENT_NAMES } from '../../tournaments/tournament.shapes.js';
import { LeagueStore } from '../model/league-store.js';
import { LeagueEntity } from '../model/league.entity.js';

/** Each may have a hundred matches under it. */
const RUNS_PER_STEP = 20;

@Injectable()
export class LeagueDeletion {
  constructor(
    private readonly database: Database,
    private readonly store: LeagueStore,
    private readonly runs: RunRemoval,
    private readonly ladder: Ladder,
  ) {}

  /** The bulk goes first, in steps that hold up no one. The league goes last, so this can be repeated. */
  async delete(caller: Caller, leagueId: string): Promise<string> {
    const { workspaceId } = await this.store.require(caller, leagueId);
    const roots = { leagueId, parentId: IsNull() };
    // Not the final, in whose place the sweeper would start another.
    const bulk = { ...roots, finishedAt: Not(IsNull()), kind: Not(TOURNAMENT_NAMES.noun) };
    await inSteps(this.database, () => this.runs.deleteSomeOf(workspaceId, [bulk], RUNS_PER_STEP));

    return this.database.writeRepeatable(() =>
      this.store.change(caller, leagueId, async (_league, manager) => {
        while (await this.runs.deleteSomeOf(workspaceId, [roots]));
        await manager.delete(LeagueEntity, { id: leagueId });
        // Of its entries, and of challenges and finals that have outlasted theirs.
        await dropUnheldSourcesIn(manager, workspaceId);
        await this.ladder.drop(leagueId);
        return leagueId;
      }),
    );
  }
}
