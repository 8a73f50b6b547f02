import type { Type } from '@nestjs/common';
import { CHASSIS_SLOT, WEAPON_SLOT, type PartSlot } from '../../games/battle-bots/parts.js';
import {
  chassisPoints,
  weaponPoints,
  type Chassis,
  type Weapon,
} from '../../games/battle-bots/rules/build.js';
import type { Owners } from '../saved/owned-things.js';
import { savedView } from '../saved/saved.service.js';
import { ChassisEntity, WeaponEntity, type PartRow } from './part.entity.js';
import type { PartView } from './part.shapes.js';

/** All that differs between a chassis and a weapon, so that the rest is written once. */
export interface PartKind<Numbers extends object> extends PartSlot<Numbers> {
  entity: Type<PartRow<Numbers>>;
  pointsOf(numbers: Numbers): number;
}

export const CHASSIS: PartKind<Chassis> = {
  ...CHASSIS_SLOT,
  entity: ChassisEntity,
  pointsOf: chassisPoints,
};

export const WEAPON: PartKind<Weapon> = {
  ...WEAPON_SLOT,
  entity: WeaponEntity,
  pointsOf: weaponPoints,
};

export function partView<Numbers extends object>(
  kind: PartKind<Numbers>,
  row: PartRow<Numbers>,
  owners: Owners,
): PartView & Numbers {
  const { madeInPlace } = row;
  return {
    ...savedView(row, owners),
    ...kind.numbersOf(row),
    points: kind.pointsOf(row),
    madeInPlace,
  };
}
