import { clamp } from '../../../numbers.js';
import type { Scene } from '../../../stage/moment.js';
import type { Point, Viewport } from '../../../stage/pitch.js';

/** In metres: the closest that the camera comes, and what it shows beyond the walls. */
const CLOSEST_SPAN = 10;
const SURROUND = 1;
/** Leaves room for the labels beside the bots. */
const SPAN_PER_DISTANCE = 1.7;

export function wholeRing({ width, height }: Scene): Viewport {
  return { x: -SURROUND, y: -SURROUND, width: width + 2 * SURROUND, height: height + 2 * SURROUND };
}

/** A square that holds both bots. It depends on their places alone, so it glides as they do. */
export function closeUp(scene: Scene, one: Point, other: Point): Viewport {
  const whole = wholeRing(scene);
  const distance = Math.hypot(one.x - other.x, one.y - other.y);
  const span = Math.min(Math.hypot(CLOSEST_SPAN, distance * SPAN_PER_DISTANCE), whole.width);
  const corner = (axis: 'x' | 'y'): number =>
    clamp((one[axis] + other[axis] - span) / 2, -SURROUND, whole.width - SURROUND - span);
  return { x: corner('x'), y: corner('y'), width: span, height: span };
}
