// When a custom ability can be used, on whom, and its use.
import type { Seen } from '../../../../engine/game.js';
import { pick, type Random } from '../../../../engine/random.js';
import { strikeTargets } from '../abilities/weapons.js';
import type { RpgEmit } from '../events.js';
import { deed } from '../health.js';
import type { Character, Sight, Turn } from '../state.js';
import { countDead, deadAllies } from '../targets.js';
import { hurtLimit, TARGETS, type AbilityDesign } from './design.js';
import { EFFECT_RULES } from './effects.js';

/** Those that it would do something to now, whatever the actor's mana. */
export function targetsOf(turn: Sight, ability: Seen<AbilityDesign>): readonly Seen<Character>[] {
  if (!conditionHolds(turn, ability)) return [];
  const { condition, healthPercent, effects } = ability;
  return inReach(turn, ability).filter(
    (member) =>
      (condition !== 'TARGET_HURT' || isHurt(member, healthPercent)) &&
      effects.some(
        (effect) => !effect.onSelf && EFFECT_RULES[effect.type].isWorthwhile(member, effect),
      ),
  );
}

function conditionHolds({ actor, allies, enemies }: Sight, ability: Seen<AbilityDesign>): boolean {
  switch (ability.condition) {
    case 'ALWAYS':
    case 'TARGET_HURT':
      return true;
    case 'SELF_HURT':
      return isHurt(actor, ability.healthPercent);
    case 'ALLY_DEAD':
      return countDead(allies) > 0;
    case 'ALONE':
      return allies.living.length === 1;
    case 'OUTNUMBERED':
      return allies.living.length < enemies.living.length;
  }
}

function inReach(turn: Sight, { target }: Seen<AbilityDesign>): readonly Seen<Character>[] {
  switch (target) {
    case 'SELF':
      return [turn.actor];
    case 'ALLY':
    case 'ALL_ALLIES':
      return turn.allies.living;
    case 'DEAD_ALLY':
      return deadAllies(turn);
    case 'FRONT_ENEMY':
      return strikeTargets(turn);
    case 'ENEMY':
    case 'ALL_ENEMIES':
      return turn.enemies.living;
  }
}

function isHurt({ health, design }: Seen<Character>, healthPercent: number): boolean {
  return health <= hurtLimit(design.health, healthPercent);
}

/** Whether it takes health, and gives the actor's team neither health nor a shield outright. */
export function isPlainAttack({ effects }: Seen<AbilityDesign>): boolean {
  return (
    effects.some(({ type }) => type === 'DAMAGE' || type === 'DRAIN') &&
    effects.every(({ type }) => type !== 'HEAL' && type !== 'SHIELD')
  );
}

/** Each effect reaches all its receivers before the next begins. One that has died gets no more. */
export function useAbility(
  turn: Turn,
  place: number,
  candidates: readonly Character[],
  random: Random,
  emit?: RpgEmit,
): void {
  const { actor } = turn;
  const ability = actor.design.customAbilities![place]!;
  const targets = TARGETS[ability.target].isChosen
    ? [turn.target ?? pick(random, candidates)]
    : candidates;
  actor.mana -= ability.manaCost;
  if (!isPlainAttack(ability)) actor.status.aids++;
  emit?.({ type: 'ABILITY', ...deed(turn), place, mana: actor.mana });
  for (const effect of ability.effects) {
    for (const receiver of effect.onSelf ? [actor] : targets) {
      if (receiver.health === 0 && effect.type !== 'RAISE') continue;
      EFFECT_RULES[effect.type].apply(turn, receiver, effect, emit);
      turn.effectsApplied++;
    }
  }
}
