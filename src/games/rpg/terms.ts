import { joinPath } from '../../engine/input/fault.js';
import { InvalidInput, readEach, refuseIfAny } from '../../engine/input/invalid-input.js';
import type { SavedLookup } from '../../platform/database/saved-lookup.js';
import { requireClass } from './find-class.js';
import type { ClassOverrideInput, RpgRulesInput } from './rules.input.js';
import {
  BASE_CLASS_KEYS,
  checkClass,
  DEFAULT_RPG_RULES,
  type CharacterClass,
  type RpgRules,
} from './rules/index.js';

/** A battle's rules, with the parts that govern recruiting and so never reach the engine. */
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

export async function readTerms(input: RpgRulesInput, lookup: SavedLookup): Promise<RpgTerms> {
  const { gold, exactGold = true, classes, classOverrides = [], ...engineRules } = input;
  const rules = { ...DEFAULT_RPG_RULES, ...engineRules };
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
  overrides: readonly ClassOverrideInput[],
  rules: RpgRules,
  lookup: SavedLookup,
): Promise<Map<string, CharacterClass>> {
  const overridden = new Map<string, CharacterClass>();
  await readEach(
    overrides,
    (_override, index) => joinPath('classOverrides', index),
    async ({ class: name, ...changes }) => {
      const changed = { ...(await requireClass(name, lookup)), ...changes };
      if (overridden.has(changed.key)) {
        throw InvalidInput.at('class', `${changed.name} already has an override. Merge the two.`);
      }
      refuseIfAny(checkClass(changed, rules));
      overridden.set(changed.key, changed);
    },
  );
  return overridden;
}
