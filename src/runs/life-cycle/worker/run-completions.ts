import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Database } from '../../../platform/database/database.js';
import { grouped } from '../../../platform/database/grouped.js';
import { updateRows } from '../../../platform/database/many-rows.js';
import type { Completion } from '../model/run-kind.js';
import { RunEntity } from '../model/run.entity.js';
import { ending, RunChanges, type Changes } from '../store/run-changes.js';
import { RunEndings } from '../store/run-endings.js';
import { RunFamily } from '../store/run-family.js';
import { RunWatcher } from '../store/run-watcher.js';

/** What a busy worker may add to a run's time, to store more runs at once. */
const LONGEST_PAUSE_MILLISECONDS = 25;

type Finished = Completion & { run: RunEntity };

/** Stores the outcomes of the runs that finish at about the same time, in one transaction. */
@Injectable()
export class RunCompletions {
  /** False if the run was no longer this attempt's, and so nothing was stored. */
  readonly complete = grouped((group: Finished[]) => this.completeAll(group), {
    longestPauseMilliseconds: LONGEST_PAUSE_MILLISECONDS,
  });

  constructor(
    private readonly database: Database,
    private readonly changes: RunChanges,
    private readonly family: RunFamily,
    private readonly endings: RunEndings,
    private readonly watcher: RunWatcher,
  ) {}

  private completeAll(group: Finished[]): Promise<boolean[]> {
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
      return group.map((finished) => held.includes(finished));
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
    for (const finished of held) await finished.store?.(manager);
    for (const run of runs) this.watcher.announce(run.id, run);
  }
}
