import { Injectable } from '@nestjs/common';
import { In, IsNull, Not, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { ShareEntity } from '../../../access/keys/share.entity.js';
import { UserDeletions } from '../../../access/users/user-deletions.js';
import type { UserEntity } from '../../../access/users/user.entity.js';
import { Database } from '../../../platform/database/database.js';
import { inSteps } from '../../../platform/database/in-steps.js';
import { lockWorkspace } from '../../../platform/database/workspace.entity.js';
import { RunEntity } from '../model/run.entity.js';
import { IdempotencyKeyEntity } from '../store/idempotency.js';
import { RunChanges } from '../store/run-changes.js';
import { RunProgramEntity } from '../store/run-programs.js';
import { RunWatcher } from '../store/run-watcher.js';

const RUNS_PER_STEP = 100;

/** Deletes a user's runs with the user. A finished challenge is its opponent's too, and stays. */
@Injectable()
export class RunRemoval {
  constructor(
    private readonly database: Database,
    private readonly changes: RunChanges,
    private readonly watcher: RunWatcher,
    deletions: UserDeletions,
  ) {
    deletions.prepareWith((user) => inSteps(database, () => this.deleteSome(user)));
    deletions.listen((user, manager) => this.forget(user, manager));
  }

  private async forget(user: UserEntity, manager: EntityManager): Promise<void> {
    const { id, workspaceId } = user;
    // What requests that were under way have stored meanwhile.
    while (await this.deleteSome(user));
    for (const column of ['ownerId', 'opponentId', 'lineId'] as const)
      await manager.update(RunEntity, { [column]: id }, { [column]: null });
    // Another's run that may still be played needs the source. One that has completed does not.
    await manager
      .createQueryBuilder()
      .delete()
      .from(RunProgramEntity)
      .where({ ownerId: id })
      .andWhere(`(SELECT status FROM runs WHERE runs.id = run_programs."runId") = 'COMPLETED'`)
      .execute();
    await manager.delete(ShareEntity, { ownerId: id });
    await manager.delete(IdempotencyKeyEntity, { workspaceId, holder: id });
  }

  /** False once none is left. */
  private deleteSome({ id: userId, workspaceId }: UserEntity): Promise<boolean> {
    const unfinished = { status: Not('COMPLETED' as const) };
    const choices: FindOptionsWhere<RunEntity>[] = [
      { ownerId: userId, leagueId: IsNull(), parentId: IsNull() },
      { ownerId: userId, leagueId: Not(IsNull()), ...unfinished },
      { opponentId: userId, ...unfinished },
    ];
    return this.deleteSomeOf(workspaceId, choices);
  }

  /** Deletes a bounded number of the runs that any of the choices finds. False once none is left. */
  deleteSomeOf(
    workspaceId: string,
    choices: FindOptionsWhere<RunEntity>[],
    take = RUNS_PER_STEP,
  ): Promise<boolean> {
    return this.database.write(async (manager) => {
      await lockWorkspace(manager, workspaceId);
      for (const where of choices) {
        const runs = await manager.find(RunEntity, {
          select: { id: true },
          where,
          take,
        });
        const ids = runs.map(({ id }) => id);
        if (ids.length === 0) continue;
        await this.changes.locking(manager, ids).select('run.id').getRawMany();
        await deleteDeliveries(manager, ids);
        await manager.delete(RunEntity, { id: In(ids) });
        for (const id of ids) this.watcher.announce(id, null);
        return true;
      }
      return false;
    });
  }
}

/** A delivery holds a copy of its run, and would outlive it. Webhooks lie in a layer above. */
async function deleteDeliveries(manager: EntityManager, ids: string[]): Promise<void> {
  const family = 'SELECT id FROM runs WHERE id IN (:...ids) OR "parentId" IN (:...ids)';
  await manager
    .createQueryBuilder()
    .delete()
    .from('webhook_deliveries')
    .where(`"runId" IN (${family})`, { ids })
    .execute();
}
