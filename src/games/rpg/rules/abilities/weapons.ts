import type { Fault } from '../../../../engine/input/fault.js';
import { pick, type Random } from '../../../../engine/random.js';
import type { ClassStats } from '../classes.js';
import { blow, deed } from '../event-fields.js';
import type { RpgEmit } from '../events.js';
import { hurt } from '../health.js';
import type { RpgRules } from '../rules.js';
import { idOf, type Activity, type Character, type Turn } from '../state.js';
import { frontRank, pickFromFront } from '../targets.js';

export function strike(turn: Turn, random: Random, emit?: RpgEmit): Activity {
  const { actor, allies, enemies, rules } = turn;
  if (rules.formation && actor.rank > frontRank(allies)) {
    emit?.({ type: 'WAIT', actor: idOf(actor) });
    return 'waiting';
  }
  const target = rules.formation ? pickFromFront(random, enemies) : pick(random, enemies.living);
  const damage = actor.strength * turn.power;
  emit?.({ type: 'STRIKE', ...deed(turn), ...blow(actor, target, damage) });
  hurt(turn, actor, target, damage, emit);
  return 'striking';
}

export function shoot(turn: Turn, random: Random, emit?: RpgEmit): Activity {
  const { actor, enemies } = turn;
  const target = pick(random, enemies.living);
  const damage = actor.strength * turn.power;
  emit?.({ type: 'ARROW', ...deed(turn), ...blow(actor, target, damage) });
  hurt(turn, actor, target, damage, emit);
  return 'shooting';
}

export function goBerserk(character: Character, rules: RpgRules, emit?: RpgEmit): number {
  const { health, design } = character;
  const threshold = Math.floor((design.health * rules.berserkHealthPercent) / 100);
  const berserk = health > 0 && health <= threshold;
  const strength = berserk
    ? Math.round(design.strength * rules.berserkMultiplier)
    : design.strength;
  if (strength > character.strength) emit?.({ type: 'BERSERK', target: idOf(character), strength });
  character.strength = strength;
  return berserk ? 0 : threshold;
}

export function checkStrength({ strength }: ClassStats): Fault[] {
  if (strength > 0) return [];
  const message = 'An attack with strength 0 does no damage. Give the class at least 1 strength.';
  return [{ path: 'strength', message }];
}
