import type { SavedLookup } from '../../engine/entry/saved.js';
import { joinPath } from '../../engine/input/fault.js';
import {
  allOptional,
  boolean,
  inputShape,
  integer,
  name,
  object,
  text,
  type Given,
} from '../../engine/input/fields.js';
import { InvalidInput, readEach, refuseIfAny } from '../../engine/input/invalid-input.js';
import { FUEL_RULES } from '../../engine/programs/program.js';
import { ABILITIES_PER_CLASS, ABILITY_IN_PLACE, readAbilitiesInPlace } from './abilities.js';
import {
  BUILT_IN_ABILITIES_FIELD,
  CLASS_FIELD,
  designWith,
  requireClass,
  STAT_FIELDS,
} from './classes.js';
import { checkClass } from './rules/check-class.js';
import { BASE_CLASS_KEYS, BASE_CLASSES, type CharacterClass } from './rules/classes.js';
import { DEFAULT_GOLD, MAX_GOLD } from './rules/gold.js';
import { BATTLE_RULES, DEFAULT_RPG_RULES, RPG_NUMBER_RULES, type RpgRules } from './rules/rules.js';

export const MAX_POOL_SIZE = 32;

const OVERRIDE = inputShape(
  'RpgClassOverrideInput',
  "Changes to one class's cost, stats or abilities, for one run.",
  {
    ...allOptional(STAT_FIELDS),
    class: CLASS_FIELD,
    name: name('What the play-by-play calls the class.', { optional: true }),
    abilities: { ...BUILT_IN_ABILITIES_FIELD, optional: true } as const,
    customAbilities: object(
      'Its custom abilities, in place of any that it has.',
      ABILITY_IN_PLACE,
      {
        optional: true,
        list: ABILITIES_PER_CLASS,
        mirrorsAsJson: true,
      },
    ),
  },
);

export const RPG_RULES = {
  ...RPG_NUMBER_RULES,
  gold: integer(
    `What each team spends. Left out, it is the given teams' cost, or ${DEFAULT_GOLD} if both are random.`,
    { optional: true, min: 1, max: MAX_GOLD },
  ),
  exactGold: boolean('False allows any teams up to `gold`, with no cap if that is left out.', {
    default: true,
  }),
  formation: BATTLE_RULES.formation,
  firstMoveByLot: BATTLE_RULES.firstMoveByLot,
  classes: text(
    'The only classes that may play, by name or id. Left out, any may, and random teams draw from the five base classes.',
    { optional: true, min: 1, max: 100, trim: true, list: { min: 1, max: MAX_POOL_SIZE } },
  ),
  classOverrides: object("Changes to classes' costs, stats or abilities.", OVERRIDE, {
    optional: true,
    list: { min: 0, max: MAX_POOL_SIZE },
  }),
  ...FUEL_RULES,
};

/** A battle's rules, with the parts that govern recruiting and so never reach the battle. */
export interface RpgTerms {
  rules: RpgRules;
  gold: number | undefined;
  exactGold: boolean;
  /** What random teams draw from, with the overrides applied. */
  pool: CharacterClass[];
  /** Whether given teams must keep to the pool too. */
  isPoolBinding: boolean;
  overridden: ReadonlyMap<string, CharacterClass>;
}

export const DEFAULT_TERMS: RpgTerms = {
  rules: DEFAULT_RPG_RULES,
  gold: undefined,
  exactGold: true,
  pool: BASE_CLASSES,
  isPoolBinding: false,
  overridden: new Map(),
};

export async function readTerms(
  input: Given<typeof RPG_RULES>,
  lookup: SavedLookup,
): Promise<RpgTerms> {
  const { gold, exactGold = true, classes, classOverrides = [], ...battleRules } = input;
  const rules = { ...DEFAULT_RPG_RULES, ...battleRules };
  const overridden = await readOverrides(classOverrides, rules, lookup);
  const listed = await readEach(
    classes ?? BASE_CLASS_KEYS,
    (_name, index) => joinPath('classes', index),
    (name) => requireClass(name, lookup, ''),
  );
  // A class that is listed twice is no likelier to be drawn.
  const pool = new Map(listed.map((found) => [found.key, overridden.get(found.key) ?? found]));
  return {
    rules,
    gold,
    exactGold,
    pool: [...pool.values()],
    isPoolBinding: classes !== undefined,
    overridden,
  };
}

async function readOverrides(
  overrides: readonly Given<typeof OVERRIDE.fields>[],
  rules: RpgRules,
  lookup: SavedLookup,
): Promise<Map<string, CharacterClass>> {
  const overridden = new Map<string, CharacterClass>();
  await readEach(
    overrides,
    (_override, index) => joinPath('classOverrides', index),
    async ({ class: nameOrId, customAbilities, ...changes }) => {
      const base = await requireClass(nameOrId, lookup);
      if (overridden.has(base.key)) {
        throw InvalidInput.at('class', `${base.name} already has an override. Merge the two.`);
      }
      const abilities = customAbilities
        ? await readAbilitiesInPlace(customAbilities, lookup, 'customAbilities')
        : (base.customAbilities ?? []);
      const changed = {
        key: base.key,
        name: changes.name ?? base.name,
        ...designWith({ ...base, ...changes }, abilities),
      };
      refuseIfAny(checkClass(changed, rules));
      overridden.set(changed.key, changed);
    },
  );
  return overridden;
}

export function reasonsToBar(characterClass: CharacterClass, terms: RpgTerms): string[] {
  const { key, name } = characterClass;
  if (terms.isPoolBinding && !terms.pool.some((allowed) => allowed.key === key)) {
    return [`${name} is not in rules.classes.`];
  }
  return checkClass(characterClass, terms.rules).map(
    ({ message }) => `${name} cannot play under these rules. ${message}`,
  );
}
