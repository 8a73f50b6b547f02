// A custom ability, as inputs give it or name it.
import { requireSaved, type SavedLookup } from '../../engine/entry/saved.js';
import { joinPath } from '../../engine/input/fault.js';
import {
  allOptional,
  id,
  inputShape,
  object,
  withDefaults,
  type Given,
} from '../../engine/input/fields.js';
import { readEach, refuseIfAny } from '../../engine/input/invalid-input.js';
import { checkAbility } from './rules/custom/check-ability.js';
import { CUSTOM_ACTIONS, MAX_EFFECTS, type AbilityDesign } from './rules/custom/design.js';
import { ABILITY_FIELDS, EFFECT_FIELDS, EFFECTS_MEANING } from './rules/custom/fields.js';

export const ABILITIES_PER_CLASS = { min: 0, max: CUSTOM_ACTIONS.length };

const DEFAULTS = { manaCost: 0, condition: 'ALWAYS', healthPercent: 50 } as const;

const EFFECT = inputShape('AbilityEffectInput', 'One thing that an ability does.', {
  ...EFFECT_FIELDS,
  onSelf: { ...EFFECT_FIELDS.onSelf, optional: true as const, default: false },
});

const effects = object(EFFECTS_MEANING, EFFECT, { list: { min: 1, max: MAX_EFFECTS } });

export const NEW_ABILITY_FIELDS = {
  ...ABILITY_FIELDS,
  manaCost: { ...ABILITY_FIELDS.manaCost, optional: true, default: DEFAULTS.manaCost },
  condition: { ...ABILITY_FIELDS.condition, optional: true, default: DEFAULTS.condition },
  healthPercent: {
    ...ABILITY_FIELDS.healthPercent,
    optional: true,
    default: DEFAULTS.healthPercent,
  },
  effects,
};

export const ABILITY_CHANGES = allOptional({ ...ABILITY_FIELDS, effects });
type AbilityChanges = Given<typeof ABILITY_CHANGES>;

export const ABILITY_IN_PLACE = inputShape(
  'RpgAbilityInput',
  'A custom ability for one run: given whole, as `createAbility` takes it, or saved.',
  {
    id: id('A saved ability. The other fields then change it for this run.', { optional: true }),
    ...ABILITY_CHANGES,
  },
);

/** The given fields laid over an ability's, or over the defaults. */
export function readAbility(given: AbilityChanges, base: AbilityDesign | null): AbilityDesign {
  if (!base) {
    const missing = (['name', 'target', 'effects'] as const).filter((name) => !(name in given));
    refuseIfAny(missing.map((path) => ({ path, message: 'Is required without an id.' })));
  }
  const ability = abilityOf({
    ...(base ?? DEFAULTS),
    ...given,
    effects: given.effects?.map((effect) => withDefaults(EFFECT.fields, effect)) ?? base!.effects,
  } as AbilityDesign);
  refuseIfAny(checkAbility(ability));
  return ability;
}

/** The abilities of the input's list at `path`. */
export function readAbilitiesInPlace(
  given: readonly Given<typeof ABILITY_IN_PLACE.fields>[],
  lookup: SavedLookup,
  path: string,
): Promise<AbilityDesign[]> {
  return readEach(
    given,
    (_ability, index) => joinPath(path, index),
    async ({ id, ...changes }) =>
      readAbility(changes, id === undefined ? null : await requireAbility(id, lookup, 'id')),
  );
}

export async function requireAbility(
  id: string,
  lookup: SavedLookup,
  path: string,
): Promise<AbilityDesign> {
  return abilityOf(
    await requireSaved<AbilityDesign>(lookup, 'abilities', { noun: 'ability', id, path }),
  );
}

export function abilityOf(source: AbilityDesign): AbilityDesign {
  const { name, manaCost, condition, healthPercent, target, effects } = source;
  return { name, manaCost, condition, healthPercent, target, effects };
}
