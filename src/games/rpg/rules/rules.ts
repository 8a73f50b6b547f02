import {
  boolean,
  integer,
  number,
  usually,
  withDefaults,
  type Complete,
} from '../../../engine/input/fields.js';
import { FUEL_RULES } from '../../../engine/programs/program.js';

/** The numbers that a designer may vary. The bounds keep any one blow within 32 bits. */
export const RPG_NUMBER_RULES = {
  maxActions: integer(
    'The number of actions, of both teams together, after which a battle is a draw.',
    usually(10_000, [1, 10_000]),
  ),
  spellManaCost: integer(
    'The mana that any spell costs. A caster with less meditates instead.',
    usually(20, [0, 1_000_000]),
  ),
  meditationMana: integer(
    "The mana that meditating regains, up to the caster's maximum.",
    usually(30, [1, 1_000_000]),
  ),
  poisonPercent: integer(
    "The percentage of its victim's maximum health that poison takes each time.",
    usually(20, [1, 100]),
  ),
  poisonActions: integer(
    "The number of its victim's actions after which a poison does damage.",
    usually(3, [1, 100]),
  ),
  raiseHealthPercent: integer(
    'The percentage of its maximum health with which a raised member returns.',
    usually(50, [1, 100]),
  ),
  berserkHealthPercent: integer(
    'The percentage of its maximum health at or below which a member goes berserk.',
    usually(50, [1, 99]),
  ),
  berserkMultiplier: number(
    "What a berserk member's strength is multiplied by.",
    usually(2, [1, 10]),
  ),
  kaboomMultiplier: number(
    "KABOOM's damage to each enemy, as a multiple of the caster's intelligence.",
    usually(2, [1, 10]),
  ),
  songMultiplier: integer(
    'What a song multiplies damage, poison, mana regained and members raised by.',
    usually(2, [1, 10]),
  ),
};

export const BATTLE_RULES = {
  formation: boolean("Whether the members' rows count.", { default: false }),
  firstMoveByLot: boolean('Lets a coin decide which team acts first. Otherwise HOME does.', {
    default: false,
  }),
  ...RPG_NUMBER_RULES,
  ...FUEL_RULES,
};

export type RpgRules = Complete<typeof BATTLE_RULES>;

export const DEFAULT_RPG_RULES: Readonly<RpgRules> = withDefaults(BATTLE_RULES);
