import { TOLERANCE } from './geometry.js';

/** Timers count whole ticks, so a time that falls between two lasts until the later one. */
export function ticksFor(seconds: number, tickSeconds: number): number {
  return Math.max(0, Math.ceil(seconds / tickSeconds - TOLERANCE));
}
