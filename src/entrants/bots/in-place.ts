import type { EntityManager } from 'typeorm';
import { MAX_NAME_LENGTH } from '../../engine/input/fields.js';
import { isSameJson } from '../../engine/input/json.js';
import type { ChosenPart } from '../../games/battle-bots/parts.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { newId } from '../../platform/ids.js';
import { timeOfEdit } from '../saved/saved.service.js';
import { BotEntity } from './bot.entity.js';
import type { PartKind } from './part-kind.js';
import type { PartEntity } from './part.entity.js';

/**
 * The id of a saved part that is as chosen. A bot's own part is changed where it is, but one that
 * was saved by itself, that another bot has too or that is not its owner's, is left alone and
 * copied: when it is to change, or when the bot `wantsOwn`.
 */
export async function storePart<Numbers extends object>(
  manager: EntityManager,
  kind: PartKind<Numbers>,
  { base, name, metadata, numbers }: ChosenPart<Numbers>,
  bot: Pick<BotEntity, 'name' | 'workspaceId' | 'ownerId'> &
    Partial<Pick<BotEntity, 'chassisId' | 'weaponId'>>,
  wantsOwn = false,
): Promise<string> {
  const now = Date.now();
  if (base) {
    const labels = {
      name: name ?? base.name,
      metadata: metadata === undefined ? base.metadata : metadata,
    };
    const isSame = isSameJson(
      [labels.name, labels.metadata, numbers],
      [base.name, base.metadata, kind.numbersOf(base)],
    );
    if (isSame && !wantsOwn) return base.id;
    const mayBeOwn =
      base.madeInPlace && base.id === bot[kind.idField] && base.ownerId === bot.ownerId;
    if (mayBeOwn && (await countBots(manager, kind, base.id)) === 1) {
      const changes = { ...numbers, ...labels, updatedAt: timeOfEdit([base]) };
      if (!isSame) await manager.update<PartEntity>(kind.entity, base.id, changes);
      return base.id;
    }
  }
  const part = {
    ...numbers,
    id: newId(),
    workspaceId: bot.workspaceId,
    name: name ?? nameAfter(bot.name, kind.noun),
    madeInPlace: true,
    ownerId: bot.ownerId,
    metadata: metadata ?? null,
    createdAt: now,
    updatedAt: now,
  };
  await insertRows<PartEntity>(manager, kind.entity, [part]);
  return part.id;
}

/** Deletes a part that was made in place, if no bot has it any more. */
export async function discardIfOrphaned<Numbers extends object>(
  manager: EntityManager,
  kind: PartKind<Numbers>,
  id: string,
): Promise<void> {
  if ((await countBots(manager, kind, id)) > 0) return;
  await manager.delete(kind.entity, { id, madeInPlace: true });
}

function countBots(
  manager: EntityManager,
  { idField }: { idField: string },
  id: string,
): Promise<number> {
  return manager.countBy(BotEntity, { [idField]: id });
}

export function nameAfter(botName: string, noun: string): string {
  const name = `${botName} ${noun}`;
  return name.length <= MAX_NAME_LENGTH ? name : botName;
}
