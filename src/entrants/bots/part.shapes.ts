import { boolean, integer, name } from '../../engine/input/fields.js';
import { CHASSIS_INPUT, statField, WEAPON_INPUT } from '../../games/battle-bots/parts.js';
import { classOf, complete, given, Input, Output } from '../../platform/shapes/shape.js';
import { NEW_SAVED_FIELDS, SavedView } from '../saved/saved.shapes.js';

export const ChassisInput = classOf(CHASSIS_INPUT);
export const WeaponInput = classOf(WEAPON_INPUT);

@Input('CreateChassisInput', 'A new chassis.')
export class CreateChassisInput extends given({
  ...ChassisInput.fields,
  name: name('Its name.'),
  ...NEW_SAVED_FIELDS,
}) {}

@Input('CreateWeaponInput', 'A new weapon.')
export class CreateWeaponInput extends given({
  ...WeaponInput.fields,
  name: name('Its name.'),
  ...NEW_SAVED_FIELDS,
}) {}

export class PartView extends complete({
  ...SavedView.fields,
  points: integer("What it adds to a bot's points. A slow weapon's can be negative."),
  madeInPlace: boolean(
    'True if it was given in place and never edited directly. It goes with its last bot.',
  ),
}) {}

@Output('Chassis', 'A saved chassis, which any number of bots can share.')
export class ChassisView extends complete({
  ...PartView.fields,
  health: statField('health'),
  radius: statField('radius'),
}) {}

@Output('Weapon', 'A saved weapon, which any number of bots can share.')
export class WeaponView extends complete({
  ...PartView.fields,
  damage: statField('damage'),
  range: statField('range'),
  accuracyPercent: statField('accuracyPercent'),
  rechargeSeconds: statField('rechargeSeconds'),
}) {}
