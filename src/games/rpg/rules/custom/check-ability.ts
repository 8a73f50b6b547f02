import { faultsUnder, joinPath, quote, type Fault } from '../../../../engine/input/fault.js';
import type { ClassDesign } from '../classes.js';
import {
  CHANGEABLE_STATS,
  EFFECTS,
  hurtLimit,
  MAX_PERCENT,
  TARGETS,
  usesStat,
  type AbilityDesign,
  type Effect,
} from './design.js';

/** Why an ability makes no sense for any class. The bounds of its fields are not checked here. */
export function checkAbility(ability: AbilityDesign): Fault[] {
  return [
    ...checkRaising(ability),
    ...ability.effects.flatMap((effect, index) =>
      faultsUnder(joinPath('effects', index), [
        ...checkFields(effect),
        ...checkReceiver(effect, ability, index),
      ]),
    ),
    ...faultIf(
      ability.effects.every(({ onSelf }) => onSelf),
      'effects',
      'Every effect has onSelf, so none acts on the target. Leave it out, and use the target SELF.',
    ),
  ];
}

function checkRaising({ target, condition, effects }: AbilityDesign): Fault[] {
  if (target !== 'DEAD_ALLY') return [];
  return [
    ...faultIf(
      effects[0]!.type !== 'RAISE',
      'effects[0].type',
      'Nothing acts on the dead, so the first effect for DEAD_ALLY must be RAISE.',
    ),
    ...faultIf(
      condition === 'TARGET_HURT',
      'condition',
      'TARGET_HURT chooses among the living, so it cannot go with the target DEAD_ALLY.',
    ),
  ];
}

function checkFields(effect: Effect): Fault[] {
  const { type, amount, percentOf, turns } = effect;
  const { takesAmount, takesStat, maxTurns } = EFFECTS[type];
  const checkTaken = (field: keyof Effect, isTaken: boolean): Fault[] =>
    isTaken
      ? faultIf(effect[field] === null, field, `Is required for ${type}.`)
      : faultIf(effect[field] !== null, field, `${type} takes no ${field}. Leave it out.`);
  return [
    ...checkTaken('amount', takesAmount),
    ...(takesAmount ? [] : checkTaken('percentOf', false)),
    ...checkTaken('stat', takesStat),
    ...checkTaken('turns', maxTurns !== null),
    ...faultIf(
      takesAmount && percentOf !== null && (amount ?? 0) > MAX_PERCENT,
      'amount',
      `With percentOf it is a percentage, of at most ${MAX_PERCENT}.`,
    ),
    ...faultIf(
      (turns ?? 0) > (maxTurns ?? Infinity),
      'turns',
      `${type} lasts at most ${maxTurns!} turns.`,
    ),
  ];
}

function checkReceiver(
  { type, onSelf }: Effect,
  { target }: AbilityDesign,
  place: number,
): Fault[] {
  const isAtEnemies = TARGETS[target].side === 'ENEMIES';
  if (type === 'RAISE') {
    if (onSelf) return [{ path: 'onSelf', message: 'A member cannot raise itself.' }];
    return faultIf(
      target !== 'DEAD_ALLY' || place > 0,
      'type',
      'RAISE must be the first effect, and needs the target DEAD_ALLY.',
    );
  }
  if (!EFFECTS[type].isHarmful) {
    return faultIf(
      isAtEnemies && !onSelf,
      'type',
      `${type} would help the enemy. Set onSelf, or choose a target on the actor's own team.`,
    );
  }
  if (onSelf) return [{ path: 'onSelf', message: `${type} acts only on enemies. Leave it out.` }];
  return faultIf(
    !isAtEnemies,
    'type',
    `${type} acts only on enemies, and the target is ${target}.`,
  );
}

/** Why a class could never use an ability, or a part of it. The paths are the class's. */
export function checkUser(ability: AbilityDesign, design: ClassDesign): Fault[] {
  const { manaCost, condition, healthPercent, target, effects } = ability;
  const name = quote(ability.name);
  const needsOwnWound =
    condition === 'SELF_HURT' || (condition === 'TARGET_HURT' && target === 'SELF');
  const checkStat = (stat: (typeof CHANGEABLE_STATS)[number]): Fault[] => {
    const path = stat === 'STRENGTH' ? 'strength' : 'intelligence';
    const boostsItself = effects.some(
      (effect) =>
        effect.type === 'BOOST' && effect.stat === stat && (effect.onSelf || target === 'SELF'),
    );
    return [
      ...faultIf(
        design[path] === 0 && effects.some(({ percentOf }) => percentOf === stat),
        path,
        `${name} takes a percentage of ${path}, which is 0. Give the class at least 1 ${path}.`,
      ),
      ...faultIf(
        boostsItself && !usesStat(design, stat),
        'abilities',
        `${name} boosts the actor's ${path}, which none of its abilities uses. Add one that does.`,
      ),
    ];
  };
  return [
    ...faultIf(
      design.mana < manaCost,
      'mana',
      `${name} costs ${manaCost} mana, so a class with at most ${design.mana} could never use ` +
        `it. Give the class at least ${manaCost} mana.`,
    ),
    ...faultIf(
      needsOwnWound && hurtLimit(design.health, healthPercent) === 0,
      'health',
      `${name} needs the actor at ${healthPercent}% of its health or less, where it would be ` +
        `dead. Give the class at least ${Math.ceil(100 / healthPercent)} health.`,
    ),
    ...CHANGEABLE_STATS.flatMap(checkStat),
  ];
}

function faultIf(isWrong: boolean, path: string, message: string): Fault[] {
  return isWrong ? [{ path, message }] : [];
}
