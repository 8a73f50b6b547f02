import { defaultsOf, type NumberRule } from '../../../engine/number-rule.js';

/** The numbers that a designer may vary. The bounds keep any one blow within 32 bits. */
export const RPG_NUMBER_RULES = {
  maxActions: {
    description: 'The number of actions, of both teams together, after which a battle is a draw.',
    default: 10_000,
    min: 1,
    max: 10_000,
    whole: true,
  },
  spellManaCost: {
    description: 'The mana that any spell costs. A caster with less meditates instead.',
    default: 20,
    min: 0,
    max: 1_000_000,
    whole: true,
  },
  meditationMana: {
    description: "The mana that meditating regains, up to the caster's maximum.",
    default: 30,
    min: 1,
    max: 1_000_000,
    whole: true,
  },
  poisonPercent: {
    description: "The percentage of its victim's maximum health that poison takes each time.",
    default: 20,
    min: 1,
    max: 100,
    whole: true,
  },
  poisonActions: {
    description: "The number of its victim's actions after which a poison does damage.",
    default: 3,
    min: 1,
    max: 100,
    whole: true,
  },
  raiseHealthPercent: {
    description: 'The percentage of its maximum health with which a raised member returns.',
    default: 50,
    min: 1,
    max: 100,
    whole: true,
  },
  berserkHealthPercent: {
    description: 'The percentage of its maximum health at or below which a member goes berserk.',
    default: 50,
    min: 1,
    max: 99,
    whole: true,
  },
  berserkMultiplier: {
    description: "What a berserk member's strength is multiplied by.",
    default: 2,
    min: 1,
    max: 10,
    whole: false,
  },
  kaboomMultiplier: {
    description: "KABOOM's damage to each enemy, as a multiple of the caster's intelligence.",
    default: 2,
    min: 1,
    max: 10,
    whole: false,
  },
  songMultiplier: {
    description: 'What a song multiplies damage, poison, mana regained and members raised by.',
    default: 2,
    min: 1,
    max: 10,
    whole: true,
  },
} as const satisfies Record<string, NumberRule>;

export type RpgNumberRuleName = keyof typeof RPG_NUMBER_RULES;

export interface RpgRules extends Record<RpgNumberRuleName, number> {
  /** Whether rows count. */
  formation: boolean;
}

export const DEFAULT_RPG_RULES: Readonly<RpgRules> = {
  formation: false,
  ...defaultsOf(RPG_NUMBER_RULES),
};
