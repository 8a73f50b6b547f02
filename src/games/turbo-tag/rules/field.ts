import { distanceSquared, roundTo, TOLERANCE, type Point } from '../../../engine/geometry.js';
import { pick, type Random } from '../../../engine/random.js';
import type { TurboTagRules } from './rules.js';
import type { Player } from './state.js';

/** A position as frames and events give it: from the top left corner, to 0.1 m. */
export function shownAt({ x, y }: Point, rules: TurboTagRules): Point {
  return { x: roundTo(x + rules.fieldLength / 2, 10), y: roundTo(y + rules.fieldWidth / 2, 10) };
}

export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** The player with the lowest measure. The seed breaks a tie. */
export function leastBy(
  players: readonly Player[],
  measure: (player: Player) => number,
  random: Random,
): Player {
  const least = Math.min(...players.map(measure));
  const tied = players.filter((player) => measure(player) <= least + TOLERANCE);
  return tied.length === 1 ? tied[0]! : pick(random, tied);
}

export function nearestTo(point: Point, players: readonly Player[], random: Random): Player {
  return leastBy(players, (player) => distanceSquared(player, point), random);
}
