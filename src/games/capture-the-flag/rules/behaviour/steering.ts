import { clamp, distance, type Point } from '../../../../engine/geometry.js';
import { PLAYER_RADIUS, type Circle } from '../field.js';
import { strideOf } from '../stamina.js';
import { CLEARANCE, steerRoundBarriers } from './detours.js';
import type { Self, Sight } from './sight.js';

/** Where the player who is being steered wants to be. One for all, to spare allocation. */
const goal: Point = { x: 0.5, y: 0.5 };
const CLOSE_ENOUGH = 0.25;

export function stand({ intent }: Self): void {
  intent.dx = 0;
  intent.dy = 0;
}

/** Heads for a place, round obstacles and its own flag. `swerve` bends the line to one side. */
export function runTo(me: Self, sight: Readonly<Sight>, x: number, y: number, swerve = 0): void {
  const { guardZone } = sight;
  steer(me, sight, x, y, swerve, me.hasFlag || guardZone.radius === 0 ? null : guardZone);
}

/** As `runTo`, for a walk that the rules order, to which the guard radius does not apply. */
export function walkTo(me: Self, sight: Readonly<Sight>, x: number, y: number): void {
  steer(me, sight, x, y, 0, null);
}

function steer(
  me: Self,
  sight: Readonly<Sight>,
  x: number,
  y: number,
  swerve: number,
  zone: Readonly<Circle> | null,
): void {
  const { rules, obstacles } = sight;
  const { intent } = me;
  goal.x = onField(x, rules.fieldWidth);
  goal.y = onField(y, rules.fieldHeight);
  if (zone) moveGoalOutOf(zone, me);
  for (const obstacle of obstacles) moveGoalOutOf(obstacle, me);
  const length = distance(me, goal);
  if (length < CLOSE_ENOUGH) {
    stand(me);
    return;
  }

  const scale = 1 / (length * Math.sqrt(1 + swerve * swerve));
  intent.dx = (goal.x - me.x - (goal.y - me.y) * swerve) * scale;
  intent.dy = (goal.y - me.y + (goal.x - me.x) * swerve) * scale;
  steerRoundBarriers(me, sight, zone, length);

  const stride = strideOf(me, rules);
  const step = Math.min(stride, length);
  intent.dx = (onField(me.x + intent.dx * step, rules.fieldWidth) - me.x) / stride;
  intent.dy = (onField(me.y + intent.dy * step, rules.fieldHeight) - me.y) / stride;
}

function onField(coordinate: number, size: number): number {
  return clamp(coordinate, PLAYER_RADIUS, size - PLAYER_RADIUS);
}

/** A place that no one may stand on becomes the nearest one on the barrier's rim. */
function moveGoalOutOf(barrier: Readonly<Circle>, me: Self): void {
  const rim = barrier.radius + 2 * CLEARANCE;
  if (Math.abs(goal.x - barrier.x) >= rim || distance(goal, barrier) >= rim) return;
  const towards: Point = distance(goal, barrier) > 0 ? goal : me;
  const scale = rim / Math.max(CLOSE_ENOUGH, distance(towards, barrier));
  goal.x = barrier.x + (towards.x - barrier.x) * scale;
  goal.y = barrier.y + (towards.y - barrier.y) * scale;
}
