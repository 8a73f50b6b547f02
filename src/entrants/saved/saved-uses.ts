import { Injectable } from '@nestjs/common';
import { quote } from '../../engine/input/fault.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { OwnedThings } from './owned-things.js';
import { SavedUseEntity } from './saved.entity.js';

const USERS_NAMED_IN_ERROR = 10;

/** Keeps a saved thing from being deleted while another is built from it. */
@Injectable()
export class SavedUses {
  constructor(
    private readonly database: Database,
    private readonly owned: OwnedThings,
  ) {}

  async replace(userId: string, userLabel: string, usedIds: readonly string[]): Promise<void> {
    const rows = [...new Set(usedIds)].map((usedId) => ({ userId, userLabel, usedId }));
    await this.database.write(async (manager) => {
      await manager.delete(SavedUseEntity, { userId });
      await insertRows(manager, SavedUseEntity, rows);
    });
  }

  /** A user's thing is used only by that user's, so this names nothing that is kept from the caller. */
  async refuseIfUsed(caller: Caller, usedId: string, usedLabel: string): Promise<void> {
    const [uses, count] = await this.database.read((manager) =>
      manager.findAndCount(SavedUseEntity, {
        where: { usedId },
        order: { userId: 'ASC' },
        take: USERS_NAMED_IN_ERROR,
      }),
    );
    if (count === 0) return;
    const owners = await this.owned.ownersById(
      caller,
      uses.map(({ userId }) => userId),
    );
    const users = uses
      .map(({ userId, userLabel }) => {
        const owner = owners.get(userId);
        const whose =
          owner && owner.id !== caller.userId ? ` of the user ${quote(owner.name)}` : '';
        return `${userLabel} (${userId})${whose}`;
      })
      .join(', ');
    const others = count > uses.length ? ` and ${count - uses.length} more` : '';
    throw new DomainError(
      'IN_USE',
      `The ${usedLabel} is used by ${users}${others}. Change or delete those first.`,
    );
  }
}
