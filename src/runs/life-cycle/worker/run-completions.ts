import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Database } from '../../../platform/database/database.js';
import { updateRows } from '../../../platform/database/many-rows.js';
import { RunKinds, type Finished } from '../model/run-kind.js';
import { RunEntity } from '../model/run.entity.js';
import { ending, RunChanges, type Changes } from '../store/run-changes.js';
import { RunEndings } from '../store/run-endings.js';
import { RunFamily } from '../store/run-family.js';
import { RunWatcher } from '../store/run-watcher.js';

/** Stores the outcomes of runs of one kind, in one transaction. */
@Injectable()
export class RunCompletions {
  constructor(
    private readonly database: Database,
    private readonly kinds: RunKinds,
    private readonly changes: RunChanges,
    private readonly family: RunFamily,
    private readonly endings: RunEndings,
    private readonly watcher: RunWatcher,
  ) {}

  /** Passes over a run that is no longer this attempt's. */
  complete(group: Finished[]): Promise<void> {
    return this.database.write(async (manager) => {
      const parentIds = group.flatMap(({ run }) => run.parentId ?? []);
      const parents =
        parentIds.length > 0 ? await this.changes.locking(manager, parentIds).getMany() : [];
      const held = await this.stillHeld(manager, group);
      if (held.length > 0) await this.end(manager, held);
      for (const parent of parents) {
        const count = held.filter(({ run }) => run.parentId === parent.id).length;
        if (count > 0) await this.family.childrenCompleted(parent, count);
      }
    });
  }

  private async stillHeld(manager: EntityManager, group: Finished[]): Promise<Finished[]> {
    const ids = group.map(({ run }) => run.id);
    const rows = await this.changes
      .locking(manager, ids)
      .select(['run.id', 'run.attempt', 'run.status'])
      .getMany();
    const running = rows.filter(({ status }) => status === 'RUNNING');
    const attempts = new Map(running.map(({ id, attempt }) => [id, attempt]));
    return group.filter(({ run }) => attempts.get(run.id) === run.attempt);
  }

  private async end(manager: EntityManager, held: Finished[]): Promise<void> {
    const changes: Changes = { ...ending('COMPLETED'), progress: 1 };
    const runs = held.map(({ run, output }) => ({ ...run, ...changes, output }));
    await updateRows(manager, RunEntity, runs, { shared: changes, own: 'output' });
    await this.endings.tell(runs, manager);
    await this.kinds.executor(runs[0]!.kind).store?.(held, manager);
    this.watcher.announceCompleted(runs);
  }
}
