// The geometry of getting past circles, for the walks that the rules force and for any playbook.
// `step` is a unit vector until `fitToStride`, `way` is the distance left to the goal, and `zone`
// is one more circle to keep out of.
import { clamp, distance, isWithin, type Point } from '../../../engine/geometry.js';
import { PLAYER_RADIUS, type Circle } from './field.js';
import type { FlagRules } from './rules.js';
import type { Detour, Order } from './state.js';

export type Barrier = Readonly<Circle>;

/** The room that a player leaves when it passes a barrier. */
export const CLEARANCE = 0.5;
export const CLOSE_ENOUGH = 0.25;
const LOOK_AHEAD = 60;
const MAX_BARRIERS_IN_A_ROW = 3;

/** One for all, to spare allocation. */
const goal: Point = { x: 0.5, y: 0.5 };

/** The nearest place to (x, y) that a player may stand on. Valid until the next call. */
export function openPlaceNear(
  x: number,
  y: number,
  from: Point,
  rules: FlagRules,
  obstacles: readonly Barrier[],
  zone: Barrier | null,
): Readonly<Point> {
  goal.x = onField(x, rules.fieldWidth);
  goal.y = onField(y, rules.fieldHeight);
  if (zone) moveGoalOutOf(zone, from);
  for (const obstacle of obstacles) moveGoalOutOf(obstacle, from);
  return goal;
}

export function firstInTheWay(
  from: Point,
  step: Order,
  way: number,
  obstacles: readonly Barrier[],
  zone: Barrier | null,
  passed?: Barrier,
): Barrier | null {
  let first: Barrier | null = null;
  let nearest = Math.min(way, LOOK_AHEAD);
  for (let index = zone ? -1 : 0; index < obstacles.length; index++) {
    const barrier = index < 0 ? zone! : obstacles[index]!;
    const room = barrier === passed ? Infinity : roomBefore(from, step, barrier);
    if (room >= nearest) continue;
    first = barrier;
    nearest = room;
  }
  return first;
}

export function shorterWay({ x, y }: Point, { dx, dy }: Order, barrier: Barrier): Detour {
  return dx * (barrier.y - y) > dy * (barrier.x - x) ? -1 : 1;
}

/** Turns the step onto the tangent of a barrier, and of those behind it. Gives the way it took. */
export function goRound(
  from: Point,
  step: Order,
  way: number,
  obstacles: readonly Barrier[],
  zone: Barrier | null,
  barrier: Barrier,
  detour: Detour,
): Detour {
  for (let count = 0; count < MAX_BARRIERS_IN_A_ROW; count++) {
    takeTangent(from, step, barrier, detour);
    const next = firstInTheWay(from, step, way, obstacles, zone, barrier);
    if (!next) break;
    if (!touch(barrier, next)) {
      // There is a way between the two, so only the nearer one matters.
      if (roomBefore(from, step, next) >= distance(from, barrier) - barrier.radius) break;
      detour = shorterWay(from, step, next);
    }
    barrier = next;
  }
  return detour;
}

/** Makes the step a share of the stride that stops at the goal, and short of the edge. */
export function fitToStride(
  { x, y }: Point,
  step: Order,
  way: number,
  stride: number,
  rules: FlagRules,
): void {
  const length = Math.min(stride, way);
  step.dx = (onField(x + step.dx * length, rules.fieldWidth) - x) / stride;
  step.dy = (onField(y + step.dy * length, rules.fieldHeight) - y) / stride;
}

export function touch(one: Barrier, other: Barrier): boolean {
  return isWithin(one, other, one.radius + other.radius + PLAYER_RADIUS);
}

function onField(coordinate: number, size: number): number {
  return clamp(coordinate, PLAYER_RADIUS, size - PLAYER_RADIUS);
}

function moveGoalOutOf(barrier: Barrier, from: Point): void {
  const rim = barrier.radius + 2 * CLEARANCE;
  if (Math.abs(goal.x - barrier.x) >= rim || distance(goal, barrier) >= rim) return;
  const towards = distance(goal, barrier) > 0 ? goal : from;
  const scale = rim / Math.max(CLOSE_ENOUGH, distance(towards, barrier));
  goal.x = barrier.x + (towards.x - barrier.x) * scale;
  goal.y = barrier.y + (towards.y - barrier.y) * scale;
}

/** How far a player can go along its step before it meets the barrier. */
function roomBefore({ x, y }: Point, { dx, dy }: Order, barrier: Barrier): number {
  const radius = barrier.radius + CLEARANCE;
  const ahead = (barrier.x - x) * dx + (barrier.y - y) * dy;
  const aside = (barrier.y - y) * dx - (barrier.x - x) * dy;
  if (ahead <= 0 || Math.abs(aside) >= radius) return Infinity;
  return ahead - Math.sqrt(radius * radius - aside * aside);
}

function takeTangent(from: Point, step: Order, barrier: Barrier, detour: Detour): void {
  const gap = distance(from, barrier);
  const x = (barrier.x - from.x) / gap;
  const y = (barrier.y - from.y) / gap;
  const sine = Math.min(1, (barrier.radius + CLEARANCE) / gap) * detour;
  const cosine = Math.sqrt(1 - sine * sine);
  step.dx = x * cosine - y * sine;
  step.dy = y * cosine + x * sine;
}
