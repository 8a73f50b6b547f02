import { ForeignKey, Index, type EntityManager, type FindOptionsWhere } from 'typeorm';
import type { PlaybookName } from '../../engine/game.js';
import type { TacticName } from '../../games/battle-bots/rules/tactics.js';
import { IdColumn, TextColumn } from '../../platform/database/columns.js';
import { SavedEntity, SavedTable } from '../saved/saved.entity.js';
import { ChassisEntity, WeaponEntity } from './part.entity.js';

@SavedTable('bots')
@Index('bots_by_chassis', ['chassisId'])
@Index('bots_by_weapon', ['weaponId'])
@ForeignKey(() => ChassisEntity, ['chassisId'], ['id'], { name: 'bots_chassis' })
@ForeignKey(() => WeaponEntity, ['weaponId'], ['id'], { name: 'bots_weapon' })
export class BotEntity extends SavedEntity {
  @TextColumn() tactic!: TacticName;
  @TextColumn({ nullable: true }) color!: string | null;
  @IdColumn({ nullable: true }) programId!: string | null;
  /** Null for CLASSIC. */
  @TextColumn({ nullable: true }) playbook!: PlaybookName | null;
  @IdColumn() chassisId!: string;
  @IdColumn() weaponId!: string;
}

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
