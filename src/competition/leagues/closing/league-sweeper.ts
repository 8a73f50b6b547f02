import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LessThanOrEqual, type EntityManager } from 'typeorm';
import { callerIn } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { DomainError } from '../../../platform/errors/domain-error.js';
import { Repeater } from '../../../platform/repeater.js';
import { RunEntity } from '../../../runs/life-cycle/model/run.entity.js';
import { RunEndings } from '../../../runs/life-cycle/store/run-endings.js';
import { Ladder, type Standing } from '../../ladder/ladder.js';
import { TOURNAMENT_NAMES } from '../../tournaments/tournament.shapes.js';
import { LeagueStore } from '../model/league-store.js';
import { EntryEntity, LeagueEntity } from '../model/league.entity.js';
import { Finals } from './finals.js';

const PAUSE_MILLISECONDS = 1000;

type Due = Pick<LeagueEntity, 'id' | 'workspaceId' | 'status' | 'finalId'>;

/**
 * Moves leagues on from their deadline: to the close, the final and the end. Every process sweeps.
 * Each step is one transaction that first sees whether it is still due, so it happens once.
 */
@Injectable()
export class LeagueSweeper implements OnModuleDestroy {
  private readonly chore = new Repeater('Closing leagues', PAUSE_MILLISECONDS, () => this.sweep());

  constructor(
    private readonly database: Database,
    private readonly store: LeagueStore,
    private readonly ladder: Ladder,
    private readonly finals: Finals,
    endings: RunEndings,
  ) {
    ladder.onSettled(() => this.wake());
    endings.listen((runs) => {
      if (runs.some((run) => run.leagueId !== null && run.kind === TOURNAMENT_NAMES.noun))
        this.wake();
    });
  }

  start(): void {
    this.chore.start();
  }

  /** Sweeps as soon as the open transaction, if there is one, has committed. */
  wake(): void {
    this.database.afterCommit(() => this.chore.runSoon());
  }

  onModuleDestroy(): Promise<void> {
    return this.chore.stop();
  }

  /** One league that fails holds up no other. */
  private async sweep(): Promise<void> {
    const failures: unknown[] = [];
    for (const league of await this.database.read(dueLeagues)) {
      await this.moveOn(league).catch((error: unknown) => {
        const wasDeleted = error instanceof DomainError && error.code === 'NOT_FOUND';
        if (!wasDeleted) failures.push(error);
      });
    }
    if (failures.length > 0) throw failures[0];
  }

  private async moveOn({ id, workspaceId, status, finalId }: Due): Promise<void> {
    const server = callerIn(workspaceId, ['MANAGE']);
    if (status === 'OPEN') {
      await this.store.change(server, id, (league) => this.finals.closeIfDue(league));
    }
    if (finalId !== null) {
      return this.store.change(server, id, async (league, manager) => {
        if (league.status === 'CLOSED') await this.finals.finishIfPlayed(manager, league);
      });
    }
    if (!(await this.hasSettled(id))) return;
    // Outside the transaction, since the ratings are fitted in a thread.
    const standings = await this.ladder.standings(id);
    await this.store.change(server, id, async (league, manager) => {
      if (league.status !== 'CLOSED' || league.finalId !== null) return;
      if ((await this.hasSettled(id)) && (await areLive(manager, id, standings)))
        await this.finals.start(manager, league, standings);
    });
  }

  private async hasSettled(id: string): Promise<boolean> {
    return (await this.ladder.pendingMatches([id])).get(id) === 0;
  }
}

/** Those past their deadline that do not wait for a final. */
function dueLeagues(manager: EntityManager): Promise<Due[]> {
  return manager
    .createQueryBuilder(LeagueEntity, 'league')
    .select(['league.id', 'league.workspaceId', 'league.status', 'league.finalId'])
    .leftJoin(RunEntity, 'final', 'final.id = league.finalId')
    .where([{ status: 'OPEN', closesAt: LessThanOrEqual(Date.now()) }, { status: 'CLOSED' }])
    .andWhere("(final.id IS NULL OR final.status = 'COMPLETED')")
    .getMany();
}

/** False if a member was removed, or the league reopened for an entry, since they were fitted. */
async function areLive(
  manager: EntityManager,
  leagueId: string,
  standings: readonly Standing[],
): Promise<boolean> {
  const where = { leagueId, status: 'LIVE' } as const;
  const live = await manager.find(EntryEntity, { select: { id: true }, where });
  const ranked = new Set(standings.map(({ entryId }) => entryId));
  return live.length === ranked.size && live.every(({ id }) => ranked.has(id));
}
