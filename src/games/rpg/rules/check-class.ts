import { joinPath, type Fault } from '../../../engine/input/fault.js';
import { ABILITY_NAMES, type AbilityName } from './abilities/ability.js';
import { ABILITIES } from './abilities/catalogue.js';
import type { ClassDesign } from './classes.js';
import { checkUser } from './custom/check-ability.js';
import { DEFAULT_RPG_RULES, type RpgRules } from './rules.js';

const ACTION_NAMES = ABILITY_NAMES.filter((name) => ABILITIES[name].act !== undefined);

/** Why a class makes no sense under the rules. The bounds of its stats are not checked here. */
export function checkClass(design: ClassDesign, rules: RpgRules = DEFAULT_RPG_RULES): Fault[] {
  const { abilities } = design;
  return [
    ...(design.customAbilities ? [] : checkHasAction(abilities)),
    ...abilities.flatMap((_, index) => checkListed(abilities, index)),
    ...checkStats(design, rules),
  ];
}

function checkHasAction(abilities: readonly AbilityName[]): Fault[] {
  if (abilities.some((name) => ACTION_NAMES.includes(name))) return [];
  const message = `The class has no action. Add at least one of ${ACTION_NAMES.join(', ')}, or a custom ability.`;
  return [{ path: 'abilities', message }];
}

function checkListed(abilities: readonly AbilityName[], index: number): Fault[] {
  const name = abilities[index]!;
  const path = joinPath('abilities', index);
  if (abilities.indexOf(name) < index) {
    return [{ path, message: `${name} is listed more than once. List each ability once.` }];
  }
  const { modifies } = ABILITIES[name];
  if (modifies === undefined || modifies.some((action) => abilities.includes(action))) return [];
  const actions = modifies.join(' or ');
  return [
    { path, message: `${name} only modifies ${actions}. Add ${actions}, or remove ${name}.` },
  ];
}

/** One fault a stat, however many abilities depend on it. */
function checkStats(design: ClassDesign, rules: RpgRules): Fault[] {
  const faults = [
    ...design.abilities.flatMap((name) => ABILITIES[name].checkStats?.(design, rules) ?? []),
    ...(design.customAbilities ?? []).flatMap((ability) => checkUser(ability, design)),
  ];
  return [...new Map(faults.map((fault) => [fault.path, fault])).values()];
}
