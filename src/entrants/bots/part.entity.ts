import { Column } from 'typeorm';
import type { Chassis, Weapon } from '../../games/battle-bots/rules/build.js';
import { IntColumn, NumberColumn } from '../../platform/database/columns.js';
import { SavedEntity, SavedTable } from '../saved/saved.entity.js';

export abstract class PartEntity extends SavedEntity {
  /** Made in place for a bot, and so deleted once no bot has it. */
  @Column({ type: 'boolean' }) madeInPlace!: boolean;
}

export type PartRow<Numbers> = PartEntity & Numbers;

@SavedTable('chassis')
export class ChassisEntity extends PartEntity implements Chassis {
  @IntColumn() health!: number;
  @NumberColumn() radius!: number;
}

@SavedTable('weapons')
export class WeaponEntity extends PartEntity implements Weapon {
  @IntColumn() damage!: number;
  @IntColumn() range!: number;
  @IntColumn() accuracyPercent!: number;
  @IntColumn() rechargeSeconds!: number;
}
