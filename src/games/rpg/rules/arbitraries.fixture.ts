import fc from 'fast-check';
import { ABILITY_NAMES } from './abilities/ability.js';
import { checkClass } from './check-class.js';
import { BUILT_IN_CLASSES } from './classes.js';
import { ROWS, type RpgConfig, type RpgMember } from './config.js';
import { configOf, customClass } from './configs.fixture.js';
import { ability, effect } from './custom/abilities.fixture.js';
import { checkAbility } from './custom/check-ability.js';
import {
  CHANGEABLE_STATS,
  CONDITIONS,
  EFFECTS,
  MAX_AMOUNT,
  MAX_EFFECTS,
  MAX_PERCENT,
  MEASURES,
  TARGETS,
  type Condition,
  type EffectType,
  type Target,
} from './custom/design.js';
import { RPG_NUMBER_RULES, type RpgRules } from './rules.js';

const MAX_TESTED_SPELL_COST = 40;

const anyDesign = {
  health: fc.integer({ min: 1, max: 2000 }),
  strength: fc.integer({ min: 1, max: 500 }),
  mana: fc.integer({ min: MAX_TESTED_SPELL_COST, max: 100 }),
  intelligence: fc.integer({ min: 1, max: 500 }),
  abilities: fc.shuffledSubarray([...ABILITY_NAMES]),
};

const userClass = fc
  .record(anyDesign)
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

/** Mostly small enough for a battle to last, and now and then the largest allowed. */
const anyAmount = fc.oneof(
  { weight: 12, arbitrary: fc.record({ amount: fc.integer({ min: 1, max: 400 }) }) },
  {
    weight: 6,
    arbitrary: fc.record({
      amount: fc.integer({ min: 1, max: 100 }),
      percentOf: fc.constantFrom(...MEASURES),
    }),
  },
  fc.constantFrom({ amount: MAX_AMOUNT }, { amount: MAX_PERCENT, percentOf: 'STRENGTH' as const }),
);

function anyEffect(types: EffectType[], onSelf = false) {
  return fc
    .tuple(
      fc.constantFrom(...types),
      anyAmount,
      fc.constantFrom(...CHANGEABLE_STATS),
      fc.integer({ min: 1, max: 5 }),
    )
    .map(([type, amount, stat, turns]) => {
      const { takesAmount, takesStat, maxTurns } = EFFECTS[type];
      return effect(type, {
        ...(takesAmount && amount),
        stat: takesStat ? stat : null,
        turns: maxTurns && Math.min(turns, maxTurns),
        onSelf,
      });
    });
}

function anyAbilityFor(target: Target) {
  const helpful: EffectType[] = ['HEAL', 'SHIELD', 'BOOST'];
  const onTarget = anyEffect(
    TARGETS[target].side === 'ALLIES' ? helpful : ['DAMAGE', 'DRAIN', 'STUN', 'WEAKEN'],
  );
  const terms = fc.record({
    manaCost: fc.integer({ min: 0, max: MAX_TESTED_SPELL_COST }),
    condition: fc.oneof(
      fc.constant<Condition>('ALWAYS'),
      fc.constantFrom(...(Object.keys(CONDITIONS) as Condition[])),
    ),
    healthPercent: fc.integer({ min: 1, max: 99 }),
  });
  const later = fc.array(fc.oneof(onTarget, anyEffect(helpful, true)), {
    maxLength: MAX_EFFECTS - 1,
  });
  return fc
    .tuple(target === 'DEAD_ALLY' ? anyEffect(['RAISE']) : onTarget, later, terms)
    .map(([first, rest, fields]) => ability(target, [first, ...rest], fields))
    .filter((design) => checkAbility(design).length === 0);
}

const anyAbility = fc.oneof(...(Object.keys(TARGETS) as Target[]).map(anyAbilityFor));

const anyAdept: fc.Arbitrary<RpgMember> = fc.record({
  name: fc.constant(null),
  class: fc
    .record({ ...anyDesign, customAbilities: fc.array(anyAbility, { minLength: 1, maxLength: 4 }) })
    .map(customClass)
    .filter((design) => checkClass(design).length === 0),
  row: fc.constantFrom(...ROWS),
});

const anyMixedTeam = fc
  .tuple(anyAdept, fc.array(fc.oneof(anyAdept, anyMember), { maxLength: 3 }))
  .map(([first, rest]) => [first, ...rest]);

/** As `anyConfig`, with any valid custom abilities on both sides. */
export const anyConfigWithAbilities: fc.Arbitrary<RpgConfig> = fc
  .tuple(anyMixedTeam, anyMixedTeam, anyRules)
  .map(([home, away, rules]) => configOf(home, away, rules));
