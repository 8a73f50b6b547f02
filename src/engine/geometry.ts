export interface Point {
  x: number;
  y: number;
}

/** Distance checks are inclusive, and forgive this much rounding. */
export const TOLERANCE = 1e-9;

export function distanceSquared(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return dx * dx + dy * dy;
}

/** Spelt out, because V8 boxes the result of a call that it has no room to inline. */
export function distance(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** Whether a vector of this length can be scaled: it is neither vanishing, endless nor NaN. */
export function givesDirection(length: number): boolean {
  return length > 1e-100 && length < Infinity;
}

export function isWithin(from: Point, to: Point, reach: number): boolean {
  const limit = reach + TOLERANCE;
  return distanceSquared(from, to) <= limit * limit;
}

/** How far along the segment its nearest point to `point` lies, from 0 to 1. */
export function shareAlong(start: Point, end: Point, point: Point): number {
  const lengthSquared = distanceSquared(start, end);
  if (lengthSquared === 0) return 0;
  const along = (point.x - start.x) * (end.x - start.x) + (point.y - start.y) * (end.y - start.y);
  return clamp(along / lengthSquared, 0, 1);
}

export function distanceToSegment(start: Point, end: Point, point: Point): number {
  const share = shareAlong(start, end, point);
  const dx = start.x + share * (end.x - start.x) - point.x;
  const dy = start.y + share * (end.y - start.y) - point.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** `Math.round`, but never −0, and without the branch that the processor guesses wrong half the time. */
export function nearestWhole(value: number): number {
  const whole = Math.floor(value + 0.5);
  // The sum may itself have been rounded up.
  return whole - 0.5 > value ? whole - 1 : whole;
}

/** Rounds to the nearest 1/`steps`, such as tenths for 10. Never −0, which JSON cannot hold. */
export function roundTo(value: number, steps: number): number {
  return nearestWhole(value * steps) / steps;
}
