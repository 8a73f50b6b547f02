// What each type of effect does to the member that receives it.
import type { Seen } from '../../../../engine/game.js';
import type { RpgEmit } from '../events.js';
import { blow, deed, hurt, percentOfMaxHealth, reactToHealth, revive } from '../health.js';
import { idOf, type Character, type Turn } from '../state.js';
import { changeStat } from '../status.js';
import { MAX_AMOUNT, usesStat, type Effect, type EffectType } from './design.js';

interface EffectRule {
  /** Whether the effect is a reason to choose this member as a target. */
  isWorthwhile(member: Seen<Character>, effect: Seen<Effect>): boolean;
  /** Does nothing, and tells nothing, where it would change nothing. */
  apply(turn: Turn, receiver: Character, effect: Effect, emit?: RpgEmit): void;
}

export const EFFECT_RULES: Readonly<Record<EffectType, EffectRule>> = {
  DAMAGE: {
    isWorthwhile: () => true,
    apply: (turn, target, effect, emit) => hit(turn, target, effect, 'DAMAGE', emit),
  },

  DRAIN: {
    isWorthwhile: () => true,
    apply(turn, target, effect, emit) {
      const before = target.health;
      hit(turn, target, effect, 'DRAIN', emit);
      // Only half, so that two drainers still wear each other down.
      heal(turn, turn.actor, Math.floor((before - target.health) / 2), emit);
    },
  },

  STUN: {
    isWorthwhile: ({ status }) => !status.isStunProof,
    apply({ actor }, target, { turns }, emit) {
      const { status } = target;
      if (status.isStunProof) return;
      status.stunTurns = turns!;
      status.isStunProof = true;
      emit?.({ type: 'STUN', actor: idOf(actor), target: idOf(target), turns: turns! });
    },
  },

  WEAKEN: statChange(-1),

  HEAL: {
    isWorthwhile: ({ health, design }) => health < design.health,
    apply: (turn, target, effect, emit) => heal(turn, target, amountOf(turn, target, effect), emit),
  },

  SHIELD: {
    isWorthwhile: ({ shield }) => shield === 0,
    apply(turn, target, effect, emit) {
      const shield = amountOf(turn, target, effect);
      if (shield <= target.shield) return;
      target.shield = shield;
      emit?.({ type: 'SHIELD', actor: idOf(turn.actor), target: idOf(target), shield });
    },
  },

  BOOST: statChange(1),

  RAISE: {
    isWorthwhile: () => true,
    apply(turn, target, effect, emit) {
      const health = Math.max(1, Math.min(amountOf(turn, target, effect), target.design.health));
      emit?.({ type: 'RAISE', ...deed(turn), target: idOf(target), health, mana: turn.actor.mana });
      revive(turn, target, health, emit);
    },
  },
};

function amountOf({ actor, power }: Turn, receiver: Character, effect: Effect): number {
  const { percentOf } = effect;
  const amount = effect.amount!;
  if (percentOf === null) return amount * power;
  const points =
    percentOf === 'MAX_HEALTH'
      ? percentOfMaxHealth(receiver, amount)
      : Math.ceil(
          ((percentOf === 'STRENGTH' ? actor.strength : actor.intelligence) * amount) / 100,
        );
  return Math.min(points, MAX_AMOUNT) * power;
}

function hit(
  turn: Turn,
  target: Character,
  effect: Effect,
  type: 'DAMAGE' | 'DRAIN',
  emit?: RpgEmit,
): void {
  const damage = amountOf(turn, target, effect);
  emit?.({ type, ...blow(turn.actor, target, damage) });
  hurt(turn, turn.actor, target, damage, emit);
}

function heal({ actor, rules }: Turn, target: Character, amount: number, emit?: RpgEmit): void {
  const healed = Math.min(amount, target.design.health - target.health);
  if (healed === 0) return;
  target.health += healed;
  actor.status.healingDone += healed;
  emit?.({ type: 'HEAL', actor: idOf(actor), target: idOf(target), healed, health: target.health });
  reactToHealth(target, rules, emit);
}

function statChange(sign: 1 | -1): EffectRule {
  return {
    isWorthwhile: ({ design, status }, { stat }) =>
      status.changes[stat!].change * sign <= 0 && usesStat(design, stat!),
    apply(turn, target, effect, emit) {
      const stat = effect.stat!;
      const turns = effect.turns!;
      const change = sign * amountOf(turn, target, effect);
      if (change === 0 || !usesStat(target.design, stat)) return;
      // The turn in which it boosts itself is about to be counted off, and is not one of them.
      changeStat(target, stat, change, target === turn.actor ? turns + 1 : turns);
      emit?.({
        type: 'STAT_CHANGE',
        actor: idOf(turn.actor),
        target: idOf(target),
        stat,
        change,
        turns,
      });
    },
  };
}
