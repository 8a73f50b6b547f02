import { Injectable } from '@nestjs/common';
import {
  In,
  IsNull,
  LessThanOrEqual,
  Not,
  type EntityManager,
  type SelectQueryBuilder,
} from 'typeorm';
import { Database } from '../../../platform/database/database.js';
import { IN_A_LINE, RunEntity } from '../model/run.entity.js';
import { RunTurns } from './run-turns.js';

/** Leaves a gap after each run of a line, so that a newcomer is ahead of every line's second. */
const LINE_STRIDE = 2;

export type Place = Pick<RunEntity, 'turn' | 'lineTurn'>;
type Lined = Pick<RunEntity, 'workspaceId' | 'lineId'>;
type Queued = Pick<RunEntity, 'id' | 'turn'>;

/**
 * Shares a workspace's turns between its users and leagues, each of which has a line. All their
 * runs together take one turn after another, as if one key had submitted them, so other workspaces
 * do not notice how many lines there are. Which of them uses a turn is decided when it comes up:
 * the one with the lowest `lineTurn`.
 */
@Injectable()
export class RunLines {
  constructor(
    private readonly database: Database,
    private readonly turns: RunTurns,
  ) {}

  /** Gives their places to those of the new runs that belong to a line. */
  async place(newRuns: readonly RunEntity[]): Promise<void> {
    const lined = newRuns.filter(({ lineId }) => lineId !== null);
    const lines = new Set(lined.map(({ lineId }) => lineId));
    // None of them is stored yet, so the turns that the earlier lines took are counted here.
    const taken = new Map<string, number>();
    for (const lineId of lines) {
      const runs = lined.filter((run) => run.lineId === lineId);
      const first = runs[0]!;
      const placeAt = await this.placesAtEnd(first);
      const earlier = taken.get(first.workspaceId) ?? 0;
      for (const [place, run] of runs.entries()) {
        Object.assign(run, placeAt(place));
        run.turn += earlier;
      }
      taken.set(first.workspaceId, earlier + runs.length);
      if (runs.length === 1 && first.ownerId !== null && first.parentId === null) {
        await this.passOwnChildren(first);
      }
    }
  }

  /** The places of a line's next runs. */
  placesAtEnd({ workspaceId, lineId }: Lined): Promise<(place: number) => Place> {
    return this.database.read(async (manager) => {
      const queued = { workspaceId, status: 'QUEUED', ...IN_A_LINE } as const;
      const lastTurn =
        (await manager.maximum(RunEntity, 'turn', queued)) ?? (await this.turns.head());
      const last = await manager.maximum(RunEntity, 'lineTurn', {
        lineId: lineId!,
        status: 'QUEUED',
      });
      const first = last === null ? (await this.head(workspaceId)) + 1 : last + LINE_STRIDE;
      return (place) => ({ turn: lastTurn + 1 + place, lineTurn: first + place * LINE_STRIDE });
    });
  }

  /** Narrows a query to the due runs of a workspace's lines, in the order in which they go. */
  inOrder(
    query: SelectQueryBuilder<RunEntity>,
    workspaceId: string,
  ): SelectQueryBuilder<RunEntity> {
    return query
      .where({ workspaceId, status: 'QUEUED', dueAt: LessThanOrEqual(Date.now()), ...IN_A_LINE })
      .orderBy({ '"lineTurn"': 'ASC', id: 'ASC' });
  }

  /** The runs that go use the holders' turns, and a holder that stays gets one of theirs. */
  async tradeTurns(
    manager: EntityManager,
    going: readonly Queued[],
    holders: readonly Queued[],
  ): Promise<void> {
    const staying = without(holders, going);
    const trades = without(going, holders).flatMap((run, place) => [
      { id: run.id, turn: staying[place]!.turn },
      { id: staying[place]!.id, turn: run.turn },
    ]);
    if (trades.length === 0) return;
    const cases = trades.map(({ turn }, place) => `WHEN :id${place} THEN ${turn}`);
    await manager
      .createQueryBuilder()
      .update(RunEntity)
      .set({ turn: () => `CASE id ${cases.join(' ')} END` })
      .where({ id: In(trades.map(({ id }) => id)) })
      .setParameters(Object.fromEntries(trades.map(({ id }, place) => [`id${place}`, id])))
      .execute();
  }

  /** With nothing queued it goes on from what is running, since that may be handed back. */
  private head(workspaceId: string): Promise<number> {
    const lined = { workspaceId, ...IN_A_LINE };
    return this.database.read(
      async (manager) =>
        (await manager.minimum(RunEntity, 'lineTurn', { ...lined, status: 'QUEUED' })) ??
        (await manager.maximum(RunEntity, 'lineTurn', { ...lined, status: 'RUNNING' })) ??
        0,
    );
  }

  /** A user's match does not wait for that user's whole tournament: it changes places with a child. */
  private passOwnChildren(run: RunEntity): Promise<void> {
    return this.database.write(async (manager) => {
      const query = manager
        .createQueryBuilder(RunEntity, 'run')
        .select(['id', '"lineTurn"'])
        .where({ lineId: run.lineId, status: 'QUEUED', parentId: Not(IsNull()) })
        .orderBy('"lineTurn"', 'ASC')
        .limit(1);
      if (!this.database.isSqlite) query.setLock('for_no_key_update').setOnLocked('skip_locked');
      const child = await query.getRawOne<Pick<RunEntity, 'id' | 'lineTurn'>>();
      if (!child) return;
      await manager.update(RunEntity, { id: child.id }, { lineTurn: run.lineTurn });
      run.lineTurn = child.lineTurn;
    });
  }
}

function without(runs: readonly Queued[], others: readonly Queued[]): Queued[] {
  return runs.filter(({ id }) => !others.some((other) => other.id === id));
}
