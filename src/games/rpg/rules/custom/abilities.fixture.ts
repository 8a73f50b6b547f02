import type { CharacterClass, ClassDesign } from '../classes.js';
import { customClass } from '../configs.fixture.js';
import type { AbilityDesign, Effect, EffectType, Target } from './design.js';

export function effect(type: EffectType, fields: Partial<Effect>): Effect {
  return { type, amount: null, percentOf: null, stat: null, turns: null, onSelf: false, ...fields };
}

/** Free, and with no condition, unless `fields` says otherwise. */
export function ability(
  target: Target,
  effects: Effect | Effect[],
  fields: Partial<AbilityDesign> = {},
): AbilityDesign {
  const usual = { name: 'Trick', manaCost: 0, condition: 'ALWAYS', healthPercent: 50 } as const;
  return { ...usual, target, effects: [effects].flat(), ...fields };
}

/** A class with a Ranger's stats and no built-in ability, except for those given. */
export function adept(
  abilities: AbilityDesign | AbilityDesign[],
  design: Partial<ClassDesign> = {},
): CharacterClass {
  return customClass({ abilities: [], customAbilities: [abilities].flat(), ...design });
}
