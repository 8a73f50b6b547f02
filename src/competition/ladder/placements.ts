import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Database } from '../../platform/database/database.js';
import { newSeed } from '../../platform/seeds.js';
import { newRun } from '../../runs/life-cycle/store/new-run.js';
import { RunChanges } from '../../runs/life-cycle/store/run-changes.js';
import { RunStore } from '../../runs/life-cycle/store/run-store.js';
import { LadderEntity, MeetingEntity, NOTHING_OWED, PlacementEntity } from './ladder.entity.js';

export const PLACEMENT = 'placement';

export interface PlacementSpec {
  entryId: string;
}

/** Begins and ends the placements of entries. Whatever writes expects the ladder to be locked. */
@Injectable()
export class Placements {
  private readonly settledListeners: ((leagueId: string) => void)[] = [];

  constructor(
    private readonly database: Database,
    private readonly store: RunStore,
    private readonly changes: RunChanges,
  ) {}

  onSettled(listener: (leagueId: string) => void): void {
    this.settledListeners.push(listener);
  }

  /** Has the entry play what it owes, and then at least so many more opponents. */
  require(ladder: LadderEntity, entryId: string, unbooked: number): Promise<void> {
    return this.database.write(async (manager) => {
      const underWay = await manager.findOneBy(PlacementEntity, { entryId });
      if (underWay) {
        if (underWay.unbooked < unbooked)
          await manager.update(PlacementEntity, { entryId }, { unbooked });
        return;
      }
      const runId = await this.queueRun(ladder, entryId);
      const fresh = { leagueId: ladder.id, restarts: 0, isStale: false };
      await manager.insert(PlacementEntity, { ...fresh, entryId, runId, unbooked });
    });
  }

  restart(ladder: LadderEntity, { entryId, restarts }: PlacementEntity): Promise<void> {
    return this.database.write(async (manager) => {
      const runId = await this.queueRun(ladder, entryId);
      await manager.update(PlacementEntity, { entryId }, { runId, restarts: restarts + 1 });
    });
  }

  /** Whatever the entry still owes is never played. */
  end({ entryId, leagueId }: PlacementEntity): Promise<void> {
    return this.database.write(async (manager) => {
      await manager.update(MeetingEntity, { firstId: entryId }, NOTHING_OWED);
      await manager.delete(PlacementEntity, { entryId });
      if (await manager.existsBy(PlacementEntity, { leagueId })) return;
      for (const listener of this.settledListeners)
        this.database.afterCommit(() => listener(leagueId));
    });
  }

  /** Those that are owed, and those of the opponents that are still to be chosen. */
  async pendingMatches(leagueIds: readonly string[]): Promise<Map<string, number>> {
    const pending = new Map(leagueIds.map((id) => [id, 0]));
    if (leagueIds.length === 0) return pending;
    const owed = `(SELECT COALESCE(SUM("homeOwed" + "awayOwed"), 0) FROM ladder_meetings
      WHERE "firstId" = placement."entryId")`;
    // In one statement, or a phase that was booked between two would be missed by both.
    const rows = await this.database.read((manager) =>
      manager
        .createQueryBuilder(PlacementEntity, 'placement')
        .innerJoin(LadderEntity, 'ladder', 'ladder.id = placement.leagueId')
        .select('placement.leagueId', 'id')
        .addSelect(`SUM(${owed} + 2 * ladder.matchesPerSide * placement.unbooked)`, 'matches')
        .where({ leagueId: In(leagueIds) })
        .groupBy('placement.leagueId')
        .getRawMany<{ id: string; matches: string | number }>(),
    );
    for (const { id, matches } of rows) pending.set(id, Number(matches));
    return pending;
  }

  /** At the end of the league's line, so whoever enters again goes behind all who are waiting. */
  private async queueRun(ladder: LadderEntity, entryId: string): Promise<string> {
    const { id: leagueId, workspaceId, game, rulesVersion } = ladder;
    const unseen = { kind: PLACEMENT, keyId: null, seed: newSeed(), metadata: null };
    const spec: PlacementSpec = { entryId };
    const placement = newRun(
      { ...unseen, workspaceId, leagueId },
      { game, rulesVersion, spec, entrantIds: [] },
    );
    await this.store.insert([placement]);
    this.changes.wakeWorkers();
    return placement.run.id;
  }
}
