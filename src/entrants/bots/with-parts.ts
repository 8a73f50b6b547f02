import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { BotEntity } from './bot.entity.js';
import { ChassisEntity, WeaponEntity } from './part.entity.js';

export type BotWithParts = BotEntity & { chassis: ChassisEntity; weapon: WeaponEntity };

/** Reads bots with their parts in one query, oldest first. */
export async function findWithParts(
  manager: EntityManager,
  where: FindOptionsWhere<BotEntity>,
): Promise<BotWithParts[]> {
  const bots = await manager
    .createQueryBuilder(BotEntity, 'bot')
    .innerJoinAndMapOne('bot.chassis', ChassisEntity, 'chassis', 'chassis.id = bot.chassisId')
    .innerJoinAndMapOne('bot.weapon', WeaponEntity, 'weapon', 'weapon.id = bot.weaponId')
    .where(where)
    .orderBy('bot.id')
    .getMany();
  return bots as BotWithParts[];
}
