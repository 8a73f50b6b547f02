// What it is worth to have the ball in a place, in goals, and what it risks.
import { clamp, isWithin, type Point } from '../../../../engine/geometry.js';
import { tagChance } from '../../rules/attributes.js';
import type { Pitch, Player } from './pitch.js';

/** The worth of the ball anywhere, and what the length of the field adds. */
const BALL_WORTH = 0.04;
const FIELD_WORTH = 0.27;
/** The share of a run into the goal that counts at the goal, and the metres at which half of that does. */
const GOALMOUTH_SHARE = 0.9;
const GOALMOUTH_METRES = 3.8;
/** For each metre by which the ball is nearer to a side wall than `WALL_METRES`. */
const WALL_COST = 0.008;
const WALL_METRES = 2.2;
/** The cost of losing the ball at our own goal, and the metres at which it is halved. */
const BLUNDER_COST = 0.46;
const BLUNDER_METRES = 12;
/** An enemy guards its goal if it can reach to within these metres of the centre. */
const GUARD_METRES = 1.6;
/** Metres over which being in reach of a tag fades into being out of it. */
const TAG_DOUBT = 3.4;

export function goalGuardsOf({ enemies, enemyGoal, rules }: Pitch): Player[] {
  const guards: Player[] = [];
  for (const enemy of enemies) {
    if (isWithin(enemy, enemyGoal, GUARD_METRES + rules.tagReach)) guards.push(enemy);
  }
  return guards;
}

/**
 * Only a tag stops a player who runs the ball into the goal. So that is a sure goal for one whom
 * the guards have tagged lately, and a gift of blocks to a wall of them.
 */
export function worthOfRunningIn(player: Player, guards: readonly Player[], pitch: Pitch): number {
  let chance = 1;
  for (const guard of guards) {
    if (guard.mayTag(player)) chance *= 1 - tagChance(guard, player, pitch.rules);
  }
  return Math.max(0, chance - (1 - chance) * costOfBlockAt(pitch.enemyGoal, pitch));
}

/** For a player to whom running it in is worth `runIn`. */
export function worthOfBallAt({ x, y }: Point, runIn: number, pitch: Pitch): number {
  const { length, halfWidth, rules } = pitch;
  const wide = Math.max(0, Math.abs(y) - rules.goalWidth / 4);
  const squared = (length - x) * (length - x) + wide * wide;
  return (
    BALL_WORTH +
    FIELD_WORTH * (1 - Math.sqrt(squared) / length) +
    (GOALMOUTH_SHARE * runIn) / (1 + squared / (GOALMOUTH_METRES * GOALMOUTH_METRES)) -
    WALL_COST * Math.max(0, Math.abs(y) + WALL_METRES - halfWidth)
  );
}

export function costOfLossAt({ x, y }: Point): number {
  return BLUNDER_COST / (1 + (x * x + y * y) / (BLUNDER_METRES * BLUNDER_METRES));
}

/** What a tag on the holder in this place earns the enemy besides. */
export function costOfBlockAt(place: Point, { enemyGoal, rules }: Pitch): number {
  if (!isWithin(place, enemyGoal, rules.blockRadius)) return 0;
  return rules.blockPoints / Math.max(1, rules.goalPoints);
}

/** The enemies who may tag this player, and are within these metres of being able to. */
export function threatsTo(player: Player, metres: number, { enemies, rules }: Pitch): Player[] {
  const threats: Player[] = [];
  for (const enemy of enemies) {
    if (isWithin(player, enemy, rules.tagReach + metres) && enemy.mayTag(player)) {
      threats.push(enemy);
    }
  }
  return threats;
}

/**
 * The chance that a holder who is at this place in so many ticks has not been tagged. `fear` is
 * how likely it thinks each of the threats is to come for it.
 */
export function chanceToKeep(
  holder: Player,
  place: Point,
  ticks: number,
  threats: readonly Player[],
  fear: number,
  { rules }: Pitch,
): number {
  let chance = 1;
  for (const enemy of threats) {
    const dx = enemy.x + enemy.vx - place.x;
    const dy = enemy.y + enemy.vy - place.y;
    const gap = Math.sqrt(dx * dx + dy * dy) - rules.tagReach - (ticks - 1) * enemy.topSpeed;
    chance *= 1 - fear * clamp(0.5 - gap / TAG_DOUBT, 0, 1) * tagChance(enemy, holder, rules);
  }
  return chance;
}
