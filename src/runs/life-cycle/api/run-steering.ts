import { Injectable } from '@nestjs/common';
import { meets, type Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { lockWorkspace } from '../../../platform/database/workspace.entity.js';
import { DomainError, notFound } from '../../../platform/errors/domain-error.js';
import { RunKinds } from '../model/run-kind.js';
import { hasEnded, wrongStatus } from '../model/run-status.js';
import { RunEntity } from '../model/run.entity.js';
import type { RunView } from '../model/run.shapes.js';
import { ending, queuedAgain, RunChanges, UNTRIED, type Changes } from '../store/run-changes.js';
import { RunFamily } from '../store/run-family.js';
import { RunLines } from '../store/run-lines.js';
import { RunPrograms } from '../store/run-programs.js';
import { RunQuotas } from '../store/run-quotas.js';
import { RunStore, type RunReference } from '../store/run-store.js';
import { RunTurns } from '../store/run-turns.js';
import { RunWatcher } from '../store/run-watcher.js';

/** What callers can do to a run once it is submitted. Its children follow it. */
@Injectable()
export class RunSteering {
  constructor(
    private readonly database: Database,
    private readonly kinds: RunKinds,
    private readonly store: RunStore,
    private readonly changes: RunChanges,
    private readonly family: RunFamily,
    private readonly lines: RunLines,
    private readonly programs: RunPrograms,
    private readonly quotas: RunQuotas,
    private readonly turns: RunTurns,
    private readonly watcher: RunWatcher,
  ) {}

  cancel(caller: Caller, reference: RunReference): Promise<RunView> {
    return this.steer(caller, reference, async (run) => {
      if (run.status === 'CANCELLED') return stoppedBy(caller);
      if (hasEnded(run)) throw wrongStatus(run, 'Only an unfinished one can be cancelled');
      await this.family.stopChildren(run, 'CANCELLED');
      return { ...ending('CANCELLED'), ...stoppedBy(caller) };
    });
  }

  pause(caller: Caller, reference: RunReference): Promise<RunView> {
    return this.steer(caller, reference, async (run) => {
      if (hasEnded(run)) throw wrongStatus(run, 'Only an unfinished one can be paused');
      await this.family.stopChildren(run, 'PAUSED');
      return { status: 'PAUSED', leaseExpiresAt: null, ...stoppedBy(caller) };
    });
  }

  resume(caller: Caller, reference: RunReference): Promise<RunView> {
    return this.steer(caller, reference, async (run) => {
      if (hasEnded(run)) throw wrongStatus(run, 'Only a PAUSED one can be resumed');
      return run.status === 'PAUSED' ? this.goOn(caller, run) : null;
    });
  }

  /** A run in phases keeps what it had finished. */
  retry(caller: Caller, reference: RunReference): Promise<RunView> {
    return this.steer(caller, reference, async (run) => {
      if (run.status !== 'FAILED' && run.status !== 'CANCELLED') {
        throw wrongStatus(run, 'Only a FAILED or CANCELLED one can be retried');
      }
      await this.quotas.requireRoom(run, 1);
      return { ...(await this.goOn(caller, run)), ...(run.phase === 0 && { startedAt: null }) };
    });
  }

  delete(caller: Caller, reference: RunReference): Promise<string> {
    return this.database.writeRepeatable(async (manager) => {
      // Before the run, as deleting a user and reopening a league take the two.
      await lockWorkspace(manager, caller.workspaceId);
      const run = await this.lock(caller, reference);
      const { id } = run;
      await this.programs.release(run);
      await manager.delete(RunEntity, { id });
      this.watcher.announce(id, null);
      return id;
    });
  }

  private async goOn(caller: Caller, run: RunEntity): Promise<Changes> {
    if (run.managerStoppedAt !== null && !meets(caller, 'MANAGE')) {
      throw new DomainError(
        'FORBIDDEN',
        `A key with the scope MANAGE stopped this ${run.kind}, so only such a key can start it again.`,
      );
    }
    const afresh = { ...UNTRIED, managerStoppedAt: null };
    if (run.waitingFor === 0) {
      const place =
        run.lineId === null
          ? { turn: await this.turns.next(run.workspaceId) }
          : (await this.lines.placesAtEnd(run))(0);
      return { ...afresh, ...queuedAgain(run), ...place };
    }
    await this.family.restartChildren(run);
    return { ...afresh, status: 'RUNNING' };
  }

  /** `decide` gives null where the run already is as the caller wants it. */
  private steer(
    caller: Caller,
    reference: RunReference,
    decide: (run: RunEntity) => Promise<Changes | null>,
  ): Promise<RunView> {
    return this.database.write(async () => {
      const run = await this.lock(caller, reference);
      const changes = await decide(run);
      const changed = changes && (await this.changes.apply(run, { id: run.id }, changes));
      if (changed?.status === 'QUEUED') this.changes.wakeWorkers();
      return this.kinds.present(changed ?? run);
    });
  }

  private async lock(caller: Caller, reference: RunReference): Promise<RunEntity> {
    const { id, kind, parentId, leagueId } = await this.store.requireToSteer(caller, reference);
    if (leagueId !== null && !meets(caller, 'MANAGE')) {
      throw new DomainError(
        'FORBIDDEN',
        `This ${kind} is played in a league, so this needs a key with the scope MANAGE.`,
      );
    }
    if (parentId !== null) {
      throw new DomainError('IN_USE', `This ${kind} ${await this.whatLeads(parentId)}.`);
    }
    const run = await this.changes.lock(id);
    if (!run) throw notFound(kind, id);
    return run;
  }

  /** The id of a hidden parent would lead nowhere. */
  private async whatLeads(parentId: string): Promise<string> {
    const parent = await this.database.read((manager) =>
      manager.findOne(RunEntity, { select: { id: true, kind: true }, where: { id: parentId } }),
    );
    return parent && !this.kinds.isKnown(parent.kind)
      ? "belongs to a league's ladder, which runs by itself"
      : `is part of the run ${parentId}, and follows that one`;
  }
}

function stoppedBy(caller: Caller): Changes | null {
  return meets(caller, 'MANAGE') ? { managerStoppedAt: Date.now() } : null;
}
