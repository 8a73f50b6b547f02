// Writes a player's order in the coordinates of the sight, rounded as a program's would be.
import { clamp, roundTo, type Point } from '../../../../engine/geometry.js';
import { Spot, type Mate, type Pitch, type Player } from './pitch.js';

export const SPRINT = 1;
export const JOG = 0.75;
const STEPS_PER_METRE = 10;

/** It rounds before it turns the point too, so that a half step goes the same way for both teams. */
function write(point: Point, x: number, y: number, { forward, length, halfWidth }: Pitch): Point {
  const along = roundTo(x, STEPS_PER_METRE);
  point.x = forward > 0 ? along : roundTo(length - along, STEPS_PER_METRE);
  point.y = roundTo(halfWidth + forward * roundTo(y, STEPS_PER_METRE), STEPS_PER_METRE);
  return point;
}

export function runTo(mate: Mate, x: number, y: number, pace: number, pitch: Pitch): void {
  const { order } = mate;
  const { length, halfWidth } = pitch;
  write(order.moveTo, clamp(x, 0, length), clamp(y, -halfWidth, halfWidth), pitch);
  order.pace = pace;
  order.activity = mate.duty;
}

export function passTo({ order }: Mate, receiver: Player, aim: Point, pitch: Pitch): void {
  order.passTo = receiver.id;
  order.passAt = write(new Spot(), aim.x, aim.y, pitch);
  order.activity = 'passing';
}

/** `y` is the place on the goal line. */
export function shootAt({ order }: Mate, y: number, pitch: Pitch): void {
  // From on the line itself, only a point behind it gives the throw a way into the goal.
  order.shootAt = write(new Spot(), pitch.length + 1 / STEPS_PER_METRE, y, pitch);
  order.activity = 'shooting';
}

export function endThrow({ order }: Mate): void {
  order.passTo = order.passAt = order.shootAt = undefined;
}
