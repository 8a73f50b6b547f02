import type { RpgConfig } from './config.js';
import { configOf, customClass, inRow, named } from './configs.fixture.js';

const warlock = customClass({ abilities: ['SPELL', 'POISON', 'KABOOM', 'RAISE_DEAD'] });
const skald = customClass({ health: 1111, abilities: ['SHOOT', 'SING', 'BERSERK'] });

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
};
