import type { AbilityName } from './abilities/ability.js';
import type { AbilityDesign } from './custom/design.js';

/** All whole numbers. */
export interface ClassStats {
  cost: number;
  health: number;
  strength: number;
  /** Both the maximum and the amount at the start. */
  mana: number;
  intelligence: number;
}

/** All of a class that the rules may look at. */
export interface ClassDesign extends ClassStats {
  abilities: AbilityName[];
  /** Left out if it has none. */
  customAbilities?: AbilityDesign[];
}

export interface CharacterClass extends ClassDesign {
  /** A built-in name such as "FIGHTER", or a saved class's id. */
  key: string;
  name: string;
}

const WARRIOR = { strength: 100, mana: 0, intelligence: 0 };
const CASTER = { strength: 0, mana: 50, intelligence: 400 };
const UNARMED = { strength: 0, mana: 0, intelligence: 0 };

export const BASE_CLASSES = [
  builtIn('Fighter', { cost: 100, health: 1200, ...WARRIOR }, ['STRIKE']),
  builtIn('Berserker', { cost: 200, health: 1200, ...WARRIOR }, ['STRIKE', 'BERSERK']),
  builtIn('Mage', { cost: 200, health: 800, ...CASTER }, ['SPELL']),
  builtIn('Necromancer', { cost: 400, health: 800, ...CASTER }, ['SPELL', 'RAISE_DEAD']),
  builtIn('ArchMage', { cost: 600, health: 800, ...CASTER }, ['SPELL', 'KABOOM']),
];

export const BUILT_IN_CLASSES: readonly CharacterClass[] = [
  ...BASE_CLASSES,
  builtIn('Ranger', { cost: 200, health: 1000, ...CASTER, strength: 100 }, ['STRIKE', 'SPELL']),
  builtIn('Assassin', { cost: 300, health: 800, ...UNARMED }, ['POISON']),
  builtIn('Bard', { cost: 100, health: 800, ...UNARMED }, ['SING']),
  builtIn('Archer', { cost: 100, health: 900, ...WARRIOR }, ['SHOOT']),
];

/** The default pool for random teams. */
export const BASE_CLASS_KEYS: readonly string[] = BASE_CLASSES.map(({ key }) => key);

export function findBuiltInClass(nameInAnyCase: string): CharacterClass | undefined {
  const wanted = nameInAnyCase.toUpperCase();
  return BUILT_IN_CLASSES.find(({ key }) => key === wanted);
}

function builtIn(name: string, stats: ClassStats, abilities: AbilityName[]): CharacterClass {
  return { key: name.toUpperCase(), name, ...stats, abilities };
}
