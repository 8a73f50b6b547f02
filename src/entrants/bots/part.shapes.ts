import {
  ACCURACY_STEP,
  DEFAULT_CHASSIS,
  DEFAULT_WEAPON,
  MAX_ACCURACY_PERCENT,
  MAX_RECHARGE_SECONDS,
  pointsOf,
  type Chassis,
  type Weapon,
} from '../../games/battle-bots/rules/index.js';
import { BooleanField, IntField, NameField, NumberField } from '../../platform/shapes/fields.js';
import { defineShape, Input, InputBase, Output, OutputBase } from '../../platform/shapes/shape.js';
import type { GameAttributeView } from '../catalogue/game.shapes.js';
import { SavedView } from '../saved/saved.shapes.js';

/** Far above any budget, so that too much is refused with its points itemised. */
const MAX_STAT = 100;
const DEFAULTS = { ...DEFAULT_CHASSIS, ...DEFAULT_WEAPON };

type Stat = keyof typeof DEFAULTS;

/** A null `step` allows fractions. */
const STATS: Record<Stat, { meaning: string; min: number; max: number; step: number | null }> = {
  health: {
    meaning: 'A bot is destroyed when this falls below 0.',
    min: 1,
    max: MAX_STAT,
    step: 1,
  },
  radius: { meaning: 'Its size, which costs no points.', min: 0.25, max: 1, step: null },
  damage: { meaning: 'The health that a hit takes.', min: 1, max: MAX_STAT, step: 1 },
  range: { meaning: 'How far it reaches, edge to edge.', min: 1, max: MAX_STAT, step: 1 },
  accuracyPercent: {
    meaning: 'The chance of a hit, in tens.',
    min: DEFAULTS.accuracyPercent,
    max: MAX_ACCURACY_PERCENT,
    step: ACCURACY_STEP,
  },
  rechargeSeconds: {
    meaning: 'The time between shots.',
    min: 1,
    max: MAX_RECHARGE_SECONDS,
    step: 1,
  },
};

export const BOT_ATTRIBUTES = (Object.keys(STATS) as Stat[]).map((name): GameAttributeView => {
  const { meaning: description, ...bounds } = STATS[name];
  const stepUp = { ...DEFAULTS, [name]: DEFAULTS[name] + (bounds.step ?? 0) };
  return {
    name,
    description,
    part: name in DEFAULT_CHASSIS ? 'chassis' : 'weapon',
    default: DEFAULTS[name],
    ...bounds,
    pointsPerStep: pointsOf({ chassis: stepUp, weapon: stepUp }),
  };
});

function StatField(stat: Stat, optional = false): PropertyDecorator {
  const { meaning, step, ...bounds } = STATS[stat];
  const description = optional ? `${meaning} A new part has ${DEFAULTS[stat]}.` : meaning;
  if (step === null) return NumberField(description, { optional, ...bounds });
  return IntField(description, { optional, ...bounds, ...(step > 1 && { step }) });
}

function statFields(part: Chassis | Weapon): Record<string, PropertyDecorator> {
  const stats = Object.keys(part) as Stat[];
  return Object.fromEntries(stats.map((stat) => [stat, StatField(stat, true)]));
}

const ChassisNumbers = defineShape<Partial<Chassis>>(InputBase(), statFields(DEFAULT_CHASSIS));
const WeaponNumbers = defineShape<Partial<Weapon>>(InputBase(), statFields(DEFAULT_WEAPON));

@Input('CreateChassisInput', 'A new chassis.')
export class CreateChassisInput extends ChassisNumbers {
  @NameField('Its name.') name!: string;
}

@Input('ChassisInput', 'A chassis given in place, or changes to one. What is left out stays.')
export class ChassisInput extends ChassisNumbers {
  @NameField('Its name.', { optional: true }) name?: string;
}

@Input('CreateWeaponInput', 'A new weapon.')
export class CreateWeaponInput extends WeaponNumbers {
  @NameField('Its name.') name!: string;
}

@Input('WeaponInput', 'A weapon given in place, or changes to one. What is left out stays.')
export class WeaponInput extends WeaponNumbers {
  @NameField('Its name.', { optional: true }) name?: string;
}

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
  @StatField('health') health!: number;
  @StatField('radius') radius!: number;
}

@Output('Weapon', 'A saved weapon, which any number of bots can share.')
export class WeaponView extends PartView implements Weapon {
  @StatField('damage') damage!: number;
  @StatField('range') range!: number;
  @StatField('accuracyPercent') accuracyPercent!: number;
  @StatField('rechargeSeconds') rechargeSeconds!: number;
}
