import { findBuiltInClass, type CharacterClass, type ClassDesign } from './classes.js';
import type { Row, RpgConfig, RpgMember } from './config.js';
import { DEFAULT_RPG_RULES, type RpgRules } from './rules.js';

/** A built-in class's name, a class, or a whole member. */
export type Recruit = string | CharacterClass | RpgMember;

export function builtIn(name: string): CharacterClass {
  const found = findBuiltInClass(name);
  if (found === undefined) throw new Error(`There is no built-in class ${name}.`);
  return found;
}

/** A user's class with a Ranger's stats, except for those given. */
export function customClass(design: Partial<ClassDesign>): CharacterClass {
  return { ...builtIn('Ranger'), key: 'custom', name: 'Custom', ...design };
}

export function inRow(row: Row, recruit: Recruit): RpgMember {
  return { ...toMember(recruit), row };
}

export function named(name: string, recruit: Recruit): RpgMember {
  return { ...toMember(recruit), name };
}

export function configOf(
  home: Recruit[],
  away: Recruit[],
  rules: Partial<RpgRules> = {},
): RpgConfig {
  return {
    home: { name: 'Team A', color: null, members: home.map(toMember) },
    away: { name: 'Team B', color: null, members: away.map(toMember) },
    rules: { ...DEFAULT_RPG_RULES, ...rules },
  };
}

function toMember(recruit: Recruit): RpgMember {
  if (typeof recruit === 'string') return toMember(builtIn(recruit));
  return 'row' in recruit ? recruit : { name: null, class: recruit, row: 'FRONT' };
}
