import { inputShape, name } from '../../engine/input/fields.js';
import { CHASSIS_INPUT, statField, WEAPON_INPUT } from '../../games/battle-bots/parts.js';
import type { Chassis, Weapon } from '../../games/battle-bots/rules/build.js';
import { BooleanField, IntField } from '../../platform/shapes/fields.js';
import { classOf, declare, Output, OutputBase } from '../../platform/shapes/shape.js';
import { SavedView } from '../saved/saved.shapes.js';

export const ChassisInput = classOf(CHASSIS_INPUT);
export const WeaponInput = classOf(WEAPON_INPUT);

export const CreateChassisInput = classOf(
  inputShape('CreateChassisInput', 'A new chassis.', {
    ...CHASSIS_INPUT.fields,
    name: name('Its name.'),
  }),
);
export const CreateWeaponInput = classOf(
  inputShape('CreateWeaponInput', 'A new weapon.', {
    ...WEAPON_INPUT.fields,
    name: name('Its name.'),
  }),
);

@OutputBase()
export abstract class PartView extends SavedView {
  @IntField("What it adds to a bot's points. A slow weapon's can be negative.") points!: number;

  @BooleanField(
    'True if it was given in place and never edited directly. It goes with its last bot.',
  )
  madeInPlace!: boolean;
}

@Output('Chassis', 'A saved chassis, which any number of bots can share.')
export class ChassisView extends PartView implements Chassis {
  @declare(statField('health')) health!: number;
  @declare(statField('radius')) radius!: number;
}

@Output('Weapon', 'A saved weapon, which any number of bots can share.')
export class WeaponView extends PartView implements Weapon {
  @declare(statField('damage')) damage!: number;
  @declare(statField('range')) range!: number;
  @declare(statField('accuracyPercent')) accuracyPercent!: number;
  @declare(statField('rechargeSeconds')) rechargeSeconds!: number;
}
