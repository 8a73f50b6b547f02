import { distance, isWithin, type Point } from '../../../engine/geometry.js';
import { between, pick, type Random } from '../../../engine/random.js';
import { SIDES, type Side } from '../../../engine/side.js';
import type { FlagRules } from './rules.js';

export interface Circle extends Point {
  radius: number;
}

/** Its radius keeps a player's centre out, so it is drawn smaller by a player's radius. */
export interface Obstacle extends Circle {
  kind: 'rock' | 'tree';
}

export const PLAYER_RADIUS = 5;
export const JAIL_RADIUS = 16;
/** Players start up to this far beyond the guard radius. */
export const START_SPREAD = 70;

const BASE_INSET = 40;
const OBSTACLE_RADII = { rock: [22, 38], tree: [15, 22] } as const;
/** The least room beside an obstacle. With it, no two form a pocket. */
const OBSTACLE_GAP = 24;
const TRIES_PER_OBSTACLE = 20;

/** The field is the same after half a turn. This gives a side's twin of a place of HOME's. */
export function placeFor(side: Side, rules: FlagRules, x: number, y: number): Point {
  return side === 'HOME' ? { x, y } : { x: rules.fieldWidth - x, y: rules.fieldHeight - y };
}

export function baseOf(side: Side, rules: FlagRules): Point {
  return placeFor(side, rules, BASE_INSET, rules.fieldHeight / 3);
}

export function jailOf(side: Side, rules: FlagRules): Point {
  return placeFor(side, rules, BASE_INSET, (2 * rules.fieldHeight) / 3);
}

/** Whether a player is in enemy territory. On the line itself, everyone is at home. */
export function isAbroad(player: Point & { side: Side }, rules: FlagRules): boolean {
  const line = rules.fieldWidth / 2;
  return player.side === 'HOME' ? player.x > line : player.x < line;
}

/** Both territories get the same obstacles, so that neither side is favoured. */
export function scatterObstacles(rules: FlagRules, random: Random): Obstacle[] {
  const placed: Obstacle[] = [];
  const wanted = rules.obstacles ? rules.obstaclesPerSide : 0;
  for (let tries = wanted * TRIES_PER_OBSTACLE; tries > 0 && placed.length < wanted; tries--) {
    const obstacle = drawObstacle(rules, random);
    if (fits(obstacle, placed, rules)) placed.push(obstacle);
  }
  return SIDES.flatMap((side) =>
    placed.map(({ x, y, radius, kind }) => {
      const place = placeFor(side, rules, x, y);
      return { x: place.x, y: place.y, radius, kind };
    }),
  );
}

function drawObstacle({ fieldWidth, fieldHeight }: FlagRules, random: Random): Obstacle {
  const kind = pick(random, ['rock', 'tree'] as const);
  const [least, most] = OBSTACLE_RADII[kind];
  const radius = Math.round(between(random, least, most));
  const inset = radius + OBSTACLE_GAP;
  const x = Math.round(between(random, inset, fieldWidth / 2 - radius - OBSTACLE_GAP / 2));
  return { x, y: Math.round(between(random, inset, fieldHeight - inset)), radius, kind };
}

function fits(obstacle: Obstacle, placed: readonly Obstacle[], rules: FlagRules): boolean {
  const room = obstacle.radius + OBSTACLE_GAP;
  const startZone = rules.guardRadius + START_SPREAD;
  return (
    !isWithin(obstacle, baseOf('HOME', rules), obstacle.radius + startZone) &&
    !isWithin(obstacle, jailOf('HOME', rules), room + JAIL_RADIUS) &&
    placed.every((other) => distance(obstacle, other) >= room + other.radius)
  );
}
