import { Injectable } from '@nestjs/common';
import { In, Not } from 'typeorm';
import { Database } from '../../../platform/database/database.js';
import type { ChildRun } from '../model/run-kind.js';
import { UNFINISHED_STATUSES } from '../model/run-status.js';
import { RunEntity } from '../model/run.entity.js';
import { newRun } from './new-run.js';
import { ending, queuedAgain, RunChanges, UNTRIED } from './run-changes.js';
import { RunJournal } from './run-journal.js';
import { RunLines, type Place } from './run-lines.js';
import { RunStore } from './run-store.js';
import { RunTurns } from './run-turns.js';

/**
 * A run that works in phases hands each phase to child runs, and waits for them without holding a
 * worker. Every method that writes expects the parent's row to be locked already.
 */
@Injectable()
export class RunFamily {
  constructor(
    private readonly database: Database,
    private readonly changes: RunChanges,
    private readonly journal: RunJournal,
    private readonly lines: RunLines,
    private readonly store: RunStore,
    private readonly turns: RunTurns,
  ) {}

  /** The children of the phase that the run has just waited for, in no particular order. */
  childrenOf({ id, phase }: RunEntity): Promise<RunEntity[]> {
    return this.database.read((manager) =>
      manager.findBy(RunEntity, { parentId: id, parentPhase: phase }),
    );
  }

  async spawn(parent: RunEntity, children: readonly ChildRun[]): Promise<void> {
    const { id: parentId, phase: parentPhase, workspaceId, keyId, ownerId, leagueId } = parent;
    const inherited = { workspaceId, keyId, ownerId, leagueId, parentId, parentPhase };
    // The store places the runs of a line.
    const turnAt = parent.lineId === null ? await this.turns.forChildren(workspaceId) : () => 0;
    const newRuns = children.map(({ kind, seed, plan, metadata = null }, place) =>
      newRun({ ...inherited, kind, seed, metadata, turn: turnAt(place) }, plan),
    );
    await this.store.insert(newRuns);
    this.changes.wakeWorkers();
  }

  /** The last child to complete queues the parent for its next phase. */
  async childrenCompleted(parent: RunEntity, count: number): Promise<void> {
    const { id, waitingFor, progress, phaseProgress } = parent;
    const counted = {
      waitingFor: waitingFor - count,
      progress: progress + ((phaseProgress - progress) * count) / waitingFor,
    };
    if (waitingFor > count) {
      await this.changes.apply(parent, { id }, counted);
      return;
    }
    const place =
      parent.lineId === null
        ? { turn: await this.turns.head() }
        : (await this.lines.placesAtEnd(parent))(0);
    const next = { ...counted, ...queuedAgain(parent), ...place };
    await this.changes.apply(parent, { id }, next);
    this.changes.wakeWorkers();
  }

  async childFailed(parent: RunEntity, { error }: RunEntity): Promise<void> {
    await this.stopChildren(parent, 'CANCELLED');
    await this.changes.apply(parent, { id: parent.id }, { ...ending('FAILED'), error });
  }

  /** What a child was doing is thrown away: its worker's write will find the status changed. */
  async stopChildren({ id }: RunEntity, status: 'PAUSED' | 'CANCELLED'): Promise<void> {
    const changes = status === 'PAUSED' ? { status, leaseExpiresAt: null } : ending(status);
    const where = { parentId: id, status: In(UNFINISHED_STATUSES) };
    await this.database.write(async (manager) => {
      if (status === 'CANCELLED') {
        const select = { id: true, workspaceId: true, kind: true };
        const children = await manager.find(RunEntity, { select, where });
        await this.journal.note(children, { haveEnded: true });
      }
      await manager.update(RunEntity, where, changes);
    });
  }

  async restartChildren(parent: RunEntity): Promise<void> {
    await this.database.write(async (manager) => {
      const placeAt = await this.placesForChildren(parent);
      const children = await manager.find(RunEntity, {
        select: { id: true, attempt: true },
        where: { parentId: parent.id, status: Not('COMPLETED') },
        order: { id: 'ASC' },
      });
      for (const [place, child] of children.entries()) {
        const changes = { ...queuedAgain(child), ...UNTRIED, ...placeAt(place) };
        await manager.update(RunEntity, { id: child.id }, changes);
      }
      this.changes.wakeWorkers();
    });
  }

  private async placesForChildren(parent: RunEntity): Promise<(place: number) => Place> {
    if (parent.lineId !== null) return this.lines.placesAtEnd(parent);
    const turnAt = await this.turns.forChildren(parent.workspaceId);
    return (place) => ({ turn: turnAt(place), lineTurn: 0 });
  }
}
