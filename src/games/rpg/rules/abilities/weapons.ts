import type { Fault } from '../../../../engine/input/fault.js';
import { pick, type Random } from '../../../../engine/random.js';
import type { ClassStats } from '../classes.js';
import type { RpgEmit } from '../events.js';
import { blow, deed, hurt } from '../health.js';
import type { RpgRules } from '../rules.js';
import { idOf, type Activity, type Character, type Sight, type Turn } from '../state.js';
import { frontRank, pickFromFront } from '../targets.js';
import type { Targets } from './ability.js';

export function strike(turn: Turn, random: Random, emit?: RpgEmit): Activity {
  const { actor, enemies, rules } = turn;
  if (standsBack(turn)) {
    emit?.({ type: 'WAIT', actor: idOf(actor) });
    return 'waiting';
  }
  const target =
    turn.target ??
    (rules.formation ? pickFromFront(random, enemies) : pick(random, enemies.living));
  const damage = actor.strength * turn.power;
  emit?.({ type: 'STRIKE', ...deed(turn), ...blow(actor, target, damage) });
  hurt(turn, actor, target, damage, emit);
  return 'striking';
}

export const strikeTargets: Targets = (turn) => {
  if (!turn.rules.formation) return turn.enemies.living;
  const front = frontRank(turn.enemies);
  return standsBack(turn) ? [] : turn.enemies.living.filter(({ rank }) => rank === front);
};

function standsBack({ actor, allies, rules }: Sight): boolean {
  return rules.formation && actor.rank > frontRank(allies);
}

export function shoot(turn: Turn, random: Random, emit?: RpgEmit): Activity {
  const { actor, enemies } = turn;
  const target = turn.target ?? pick(random, enemies.living);
  const damage = actor.strength * turn.power;
  emit?.({ type: 'ARROW', ...deed(turn), ...blow(actor, target, damage) });
  hurt(turn, actor, target, damage, emit);
  return 'shooting';
}

export function goBerserk(character: Character, rules: RpgRules, emit?: RpgEmit): number {
  const { health, design } = character;
  const threshold = Math.floor((design.health * rules.berserkHealthPercent) / 100);
  const berserk = health > 0 && health <= threshold;
  const own = berserk ? Math.round(design.strength * rules.berserkMultiplier) : design.strength;
  const strength = Math.max(0, own + character.status.changes.STRENGTH.change);
  if (own !== character.ownStrength && health > 0) {
    emit?.({ type: berserk ? 'BERSERK' : 'CALM', target: idOf(character), strength });
  }
  character.ownStrength = own;
  character.strength = strength;
  return berserk ? 0 : threshold;
}

export function checkStrength({ strength }: ClassStats): Fault[] {
  if (strength > 0) return [];
  const message = 'An attack with strength 0 does no damage. Give the class at least 1 strength.';
  return [{ path: 'strength', message }];
}
