import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import type { MatchRun } from '../../matches/playing/plan-match.js';
import { Database } from '../../platform/database/database.js';
import { log } from '../../platform/log.js';
import { Repeater } from '../../platform/repeater.js';
import { hasEnded, UNFINISHED_STATUSES } from '../../runs/life-cycle/model/run-status.js';
import { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import { RunChanges } from '../../runs/life-cycle/store/run-changes.js';
import { RunFamily } from '../../runs/life-cycle/store/run-family.js';
import { RunWatcher } from '../../runs/life-cycle/store/run-watcher.js';
import { entryIdsOf } from './ladder-match.js';
import { lockLadder, MeetingEntity, PlacementEntity } from './ladder.entity.js';
import { isOwed } from './meetings.js';
import { Placements } from './placements.js';

const PAUSE_MILLISECONDS = 1000;
const MAX_RESTARTS = 3;

/**
 * Keeps the placements' runs in step with the ladders: it replaces a run that was lost, and deletes
 * matches that are no longer owed. An entry's own transaction cannot, since runs are locked before
 * ladders. Every process does it.
 */
@Injectable()
export class PlacementKeeper implements OnModuleDestroy {
  private readonly chore = new Repeater('Keeping placements', PAUSE_MILLISECONDS, async () => {
    for (const placement of await this.findUntidy()) await this.tidy(placement);
  });

  constructor(
    private readonly database: Database,
    private readonly placements: Placements,
    private readonly changes: RunChanges,
    private readonly family: RunFamily,
    private readonly watcher: RunWatcher,
  ) {}

  start(): void {
    this.chore.start();
  }

  wake(): void {
    this.database.afterCommit(() => this.chore.runSoon());
  }

  onModuleDestroy(): Promise<void> {
    return this.chore.stop();
  }

  private findUntidy(): Promise<PlacementEntity[]> {
    return this.database.read((manager) =>
      manager
        .createQueryBuilder(PlacementEntity, 'placement')
        .leftJoin(RunEntity, 'run', 'run.id = placement.runId')
        .where('placement.isStale OR run.id IS NULL OR run.status NOT IN (:...unfinished)', {
          unfinished: UNFINISHED_STATUSES,
        })
        .getMany(),
    );
  }

  private tidy({ entryId, leagueId, runId }: PlacementEntity): Promise<void> {
    return this.database.write(async (manager) => {
      const run = await this.changes.lock(runId);
      const ladder = await lockLadder(manager, leagueId);
      const placement = await manager.findOneBy(PlacementEntity, { entryId, runId });
      if (!ladder || !placement) return;
      if (run && !hasEnded(run)) await this.deleteUnowed(manager, run, placement);
      else if (placement.restarts < MAX_RESTARTS) await this.placements.restart(ladder, placement);
      else {
        log.warn({ leagueId, entryId }, 'Gave up the matches that an entry had still to play');
        await this.placements.end(placement);
      }
    });
  }

  private async deleteUnowed(
    manager: EntityManager,
    run: RunEntity,
    placement: PlacementEntity,
  ): Promise<void> {
    // A worker may be about to queue matches that it chose earlier, so a later pass looks.
    if (run.status === 'RUNNING' && run.waitingFor === 0) return;
    const { entryId, unbooked } = placement;
    await manager.update(PlacementEntity, { entryId }, { isStale: false });
    const meetings = await manager.findBy(MeetingEntity, { firstId: entryId });
    const owedTo = new Set(meetings.filter(isOwed).map(({ secondId }) => secondId));
    // Or whoever enters again and again behind a long queue would fill it with empty runs.
    if (run.phase === 0 && owedTo.size + unbooked === 0) {
      await manager.delete(RunEntity, { id: run.id });
      return this.placements.end(placement);
    }
    const matches = await manager.findBy(RunEntity, { parentId: run.id, parentPhase: run.phase });
    const unowed = (matches as MatchRun[])
      .filter((match) => !hasEnded(match))
      .filter((match) => !Object.values(entryIdsOf(match)).some((id) => owedTo.has(id)))
      .map(({ id }) => id);
    if (unowed.length === 0) return;
    await manager.delete(RunEntity, { id: In(unowed) });
    for (const id of unowed) this.watcher.announce(id, null);
    await this.family.childrenCompleted(run, unowed.length);
  }
}
