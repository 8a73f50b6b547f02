// A class, as inputs name it or give its stats.
import type { SavedLookup, SavedRow } from '../../engine/entry/saved.js';
import { quote } from '../../engine/input/fault.js';
import { choice, integer, text } from '../../engine/input/fields.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { requireAbility } from './abilities.js';
import { ABILITY_NAMES } from './rules/abilities/ability.js';
import {
  BUILT_IN_CLASSES,
  findBuiltInClass,
  type CharacterClass,
  type ClassDesign,
} from './rules/classes.js';
import type { AbilityDesign } from './rules/custom/design.js';
import { MAX_GOLD } from './rules/gold.js';

const MAX_STAT = 1_000_000;

export const CLASS_FIELD = text(
  "A built-in class's name, in any letter case, or a saved class's id.",
  { min: 1, max: 100, trim: true },
);

export const STAT_FIELDS = {
  cost: integer('The gold that one member costs.', { min: 1, max: MAX_GOLD }),
  health: integer('Maximum hit points.', { min: 1, max: MAX_STAT }),
  strength: integer('The damage of a strike or an arrow.', { min: 0, max: MAX_STAT }),
  mana: integer('Maximum mana, which is also the mana at the start.', { min: 0, max: MAX_STAT }),
  intelligence: integer('The damage of a spell.', { min: 0, max: MAX_STAT }),
};

export const BUILT_IN_ABILITIES_FIELD = choice(
  'Its built-in abilities; `games` explains each.',
  ABILITY_NAMES,
  { list: { min: 0, max: ABILITY_NAMES.length } },
);

/** A class saved by an earlier release, or a league's copy of one, has no `abilityIds`. */
type SavedClass = SavedRow & ClassDesign & { abilityIds?: string[] | null };

/** The class that the input's field at `path` names. */
export async function requireClass(
  nameOrId: string,
  lookup: SavedLookup,
  path = 'class',
): Promise<CharacterClass> {
  const builtIn = findBuiltInClass(nameOrId);
  if (builtIn) return builtIn;
  const saved = await lookup.find<SavedClass>('character_classes', nameOrId);
  if (saved) {
    const abilities = await Promise.all(
      (saved.abilityIds ?? []).map((id) => requireAbility(id, lookup, path)),
    );
    return { key: saved.id, name: saved.name, ...designWith(saved, abilities) };
  }

  const withheld = await lookup.whyWithheld?.('character_classes', 'class', nameOrId);
  if (withheld) throw InvalidInput.at(path, withheld);
  const builtIns = BUILT_IN_CLASSES.map(({ key }) => key).join(', ');
  throw InvalidInput.at(
    path,
    `Unknown class ${quote(nameOrId)}. Use one of ${builtIns}, or the id of a saved class.`,
  );
}

/** The class's id if it is a saved one, as a list of what must not be deleted. */
export function usesOfClass({ key }: CharacterClass): string[] {
  return findBuiltInClass(key) ? [] : [key];
}

/** A class's stats and built-in abilities, with these custom ones in place of its own. */
export function designWith(source: ClassDesign, customAbilities: AbilityDesign[]): ClassDesign {
  return { ...designOf(source), ...(customAbilities.length > 0 && { customAbilities }) };
}

/** Without its custom abilities. */
export function designOf(source: ClassDesign): ClassDesign {
  const { cost, health, strength, mana, intelligence, abilities } = source;
  return { cost, health, strength, mana, intelligence, abilities };
}
