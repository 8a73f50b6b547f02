import fc from 'fast-check';
import { ABILITY_NAMES } from './abilities/ability.js';
import { checkClass } from './check-class.js';
import { BUILT_IN_CLASSES } from './classes.js';
import { ROWS, type RpgConfig, type RpgMember } from './config.js';
import { configOf, customClass } from './configs.fixture.js';
import { RPG_NUMBER_RULES, type RpgRules } from './rules.js';

const MAX_TESTED_SPELL_COST = 40;

const userClass = fc
  .record({
    health: fc.integer({ min: 1, max: 2000 }),
    strength: fc.integer({ min: 1, max: 500 }),
    mana: fc.integer({ min: MAX_TESTED_SPELL_COST, max: 100 }),
    intelligence: fc.integer({ min: 1, max: 500 }),
    abilities: fc.shuffledSubarray([...ABILITY_NAMES]),
  })
  .map(customClass)
  .filter((design) => checkClass(design).length === 0);

const anyMember: fc.Arbitrary<RpgMember> = fc.record({
  name: fc.constant(null),
  class: fc.oneof(fc.constantFrom(...BUILT_IN_CLASSES), userClass),
  row: fc.constantFrom(...ROWS),
});

const anyNumbers = Object.fromEntries(
  Object.entries(RPG_NUMBER_RULES).map(([name, { min, max, type }]) => [
    name,
    type === 'integer' ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true }),
  ]),
);

const anyRules: fc.Arbitrary<Partial<RpgRules>> = fc.record({
  ...anyNumbers,
  formation: fc.boolean(),
  firstMoveByLot: fc.boolean(),
  maxActions: fc.integer({ min: 1, max: 120 }),
  spellManaCost: fc.integer({ min: 0, max: MAX_TESTED_SPELL_COST }),
  meditationMana: fc.integer({ min: 1, max: 120 }),
});

const anyTeam = fc.array(anyMember, { minLength: 1, maxLength: 5 });

/** Short battles between built-in and valid user-defined classes, under any rules. */
export const anyConfig: fc.Arbitrary<RpgConfig> = fc
  .tuple(anyTeam, anyTeam, anyRules)
  .map(([home, away, rules]) => configOf(home, away, rules));
