// Saved classes for a new installation, to play with and to copy. They are in no default pool.
import type { Given } from '../../engine/input/fields.js';
import type { NEW_ABILITY_FIELDS } from './abilities.js';
import type { ClassDesign } from './rules/classes.js';

export interface ExampleClass extends Omit<ClassDesign, 'customAbilities'> {
  name: string;
  customAbilities: Given<typeof NEW_ABILITY_FIELDS>[];
}

/** Each is worth about two Fighters in a team of Fighters: see docs/abilities.md. */
export const EXAMPLE_CLASSES: readonly ExampleClass[] = [
  {
    name: 'Temple Healer',
    cost: 200,
    health: 700,
    strength: 50,
    mana: 60,
    intelligence: 650,
    abilities: ['SHOOT'],
    customAbilities: [
      {
        name: 'Mend',
        manaCost: 20,
        condition: 'TARGET_HURT',
        target: 'ALLY',
        effects: [{ type: 'HEAL', amount: 100, percentOf: 'INTELLIGENCE' }],
      },
    ],
  },
  {
    name: 'Shield-bearer',
    cost: 200,
    health: 2000,
    strength: 100,
    mana: 40,
    intelligence: 0,
    abilities: ['STRIKE'],
    customAbilities: [
      { name: 'Guard', manaCost: 20, target: 'ALLY', effects: [{ type: 'SHIELD', amount: 200 }] },
      {
        name: 'Shield Bash',
        manaCost: 20,
        condition: 'SELF_HURT',
        target: 'FRONT_ENEMY',
        effects: [
          { type: 'DAMAGE', amount: 100, percentOf: 'STRENGTH' },
          { type: 'STUN', turns: 1 },
        ],
      },
    ],
  },
  {
    name: 'Life-drainer',
    cost: 200,
    health: 800,
    strength: 0,
    mana: 60,
    intelligence: 200,
    abilities: [],
    customAbilities: [
      {
        name: 'Drain Life',
        manaCost: 15,
        target: 'ENEMY',
        effects: [{ type: 'DRAIN', amount: 100, percentOf: 'INTELLIGENCE' }],
      },
    ],
  },
];
