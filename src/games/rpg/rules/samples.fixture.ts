import { betweenVeterans } from '../../../engine/playbooks.fixture.js';
import type { RpgConfig } from './config.js';
import { configOf, customClass, inRow, named } from './configs.fixture.js';
import { ability, adept, effect } from './custom/abilities.fixture.js';

const warlock = customClass({ abilities: ['SPELL', 'POISON', 'KABOOM', 'RAISE_DEAD'] });
const skald = customClass({ health: 1111, abilities: ['SHOOT', 'SING', 'BERSERK'] });

const priest = adept([
  ability('ALLY', effect('HEAL', { amount: 125, percentOf: 'INTELLIGENCE' }), {
    manaCost: 20,
    condition: 'TARGET_HURT',
  }),
  ability(
    'DEAD_ALLY',
    [effect('RAISE', { amount: 30, percentOf: 'MAX_HEALTH' }), effect('SHIELD', { amount: 150 })],
    { manaCost: 50 },
  ),
]);
const knight = adept(
  [
    ability(
      'FRONT_ENEMY',
      [
        effect('DAMAGE', { amount: 120, percentOf: 'STRENGTH' }),
        effect('STUN', { turns: 2 }),
        effect('SHIELD', { amount: 150, onSelf: true }),
      ],
      { manaCost: 30 },
    ),
    ability('ALL_ALLIES', effect('BOOST', { amount: 60, stat: 'STRENGTH', turns: 2 }), {
      manaCost: 10,
      condition: 'SELF_HURT',
      healthPercent: 80,
    }),
  ],
  { abilities: ['STRIKE'] },
);
const wraith = adept([
  ability('ENEMY', effect('DRAIN', { amount: 225 }), { manaCost: 15 }),
  ability('ALL_ENEMIES', effect('WEAKEN', { amount: 150, stat: 'INTELLIGENCE', turns: 1 }), {
    manaCost: 25,
    condition: 'ALLY_DEAD',
  }),
]);

/** Between them, these use every built-in class and every type of event. */
export const rpgSamples: Record<string, RpgConfig> = {
  'base classes': configOf(
    ['Fighter', 'Mage', 'Necromancer', 'Fighter'],
    ['ArchMage', 'Berserker'],
  ),
  'lone archmage': configOf(['ArchMage'], ['Berserker', 'Berserker', 'Mage']),
  'extra classes': configOf(
    ['Ranger', 'Assassin', 'Bard', 'Archer'],
    [named('Morgana', 'Necromancer'), 'Bard', 'Fighter', 'Archer'],
  ),
  formation: configOf(
    [
      'Fighter',
      inRow('MIDDLE', 'Berserker'),
      inRow('MIDDLE', 'Archer'),
      inRow('BACK', 'Necromancer'),
    ],
    ['Berserker', inRow('MIDDLE', 'Ranger'), inRow('BACK', 'Fighter'), inRow('BACK', 'Assassin')],
    { formation: true },
  ),
  'own classes and rules': configOf([warlock, skald], [skald, warlock], {
    poisonPercent: 15,
    berserkMultiplier: 1.5,
    songMultiplier: 3,
  }),
  'bard against bard': configOf(['Bard'], ['Bard']),
  'custom abilities': configOf(
    [priest, 'Berserker', knight, 'Bard'],
    [wraith, 'Assassin', 'Fighter'],
  ),
  'custom abilities in formation': configOf(
    [knight, inRow('BACK', wraith), inRow('BACK', 'Mage')],
    ['Berserker', inRow('MIDDLE', knight), inRow('BACK', priest), inRow('BACK', 'Necromancer')],
    { formation: true, firstMoveByLot: true },
  ),
  veterans: betweenVeterans(
    configOf(
      ['Fighter', 'Ranger', 'Necromancer', 'Bard', skald],
      ['ArchMage', 'Berserker', 'Assassin', 'Archer', warlock],
    ),
  ),
  'veterans with custom abilities in formation': betweenVeterans(
    configOf(
      [knight, inRow('BACK', wraith), inRow('BACK', 'Mage'), inRow('BACK', 'Fighter')],
      ['Berserker', inRow('MIDDLE', knight), inRow('BACK', priest), inRow('BACK', 'Ranger')],
      { formation: true },
    ),
  ),
};
