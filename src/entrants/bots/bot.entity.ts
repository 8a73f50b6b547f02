import { ForeignKey, Index } from 'typeorm';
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
  @IdColumn() chassisId!: string;
  @IdColumn() weaponId!: string;
}
