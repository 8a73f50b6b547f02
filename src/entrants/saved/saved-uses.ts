import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { SavedUseEntity } from './saved.entity.js';

const USERS_NAMED_IN_ERROR = 10;

/** Keeps a saved thing from being deleted while another is built from it. */
@Injectable()
export class SavedUses {
  constructor(private readonly database: Database) {}

  async replace(userId: string, userLabel: string, usedIds: readonly string[]): Promise<void> {
    const rows = [...new Set(usedIds)].map((usedId) => ({ userId, userLabel, usedId }));
    await this.database.write(async (manager) => {
      await manager.delete(SavedUseEntity, { userId });
      await insertRows(manager, SavedUseEntity, rows);
    });
  }

  async refuseIfUsed(usedId: string, usedLabel: string): Promise<void> {
    const [uses, count] = await this.database.read((manager) =>
      manager.findAndCount(SavedUseEntity, {
        where: { usedId },
        order: { userId: 'ASC' },
        take: USERS_NAMED_IN_ERROR,
      }),
    );
    if (count === 0) return;
    const users = uses.map(({ userId, userLabel }) => `${userLabel} (${userId})`).join(', ');
    const others = count > uses.length ? ` and ${count - uses.length} more` : '';
    throw new DomainError(
      'IN_USE',
      `The ${usedLabel} is used by ${users}${others}. Change or delete those first.`,
    );
  }
}
