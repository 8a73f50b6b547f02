// Turns a place on the board into an order.
import { clamp, distance, roundTo, type Point } from '../../../../engine/geometry.js';
import type { Activity } from '../../rules/state.js';
import { TICKS_PER_SECOND, type Board, type Foe, type Mate } from './board.js';

/** A plan stands for so many ticks, unless a flag changes hands. */
export const PLAN_TICKS = 3;
export const EDGE_ROOM = 8;
const STEPS_PER_UNIT = 10;
/** Within this of its quarry, a chaser stops covering the goal and goes for the catch. */
const LUNGE_DISTANCE = 45;
const SPRINT_DISTANCE = 100;

export function runTo(board: Board, me: Mate, x: number, y: number, activity: Activity): void {
  const { order } = me;
  order.moveTo.x = onField(board.turnX(x), board.width);
  order.moveTo.y = onField(board.turnY(y), board.height);
  order.sprint = false;
  order.activity = activity;
  me.isBusy = true;
}

function onField(coordinate: number, size: number): number {
  return roundTo(clamp(coordinate, EDGE_ROOM, size - EDGE_ROOM), STEPS_PER_UNIT);
}

/** Sprints, but never to the last breath: a tired player is slow for a long time. */
export function hurry({ rules }: Board, me: Mate): void {
  me.order.sprint = me.stamina * rules.sprintSeconds * TICKS_PER_SECOND > PLAN_TICKS + 1;
}

/**
 * Runs to meet an enemy that wants to reach `goal`, going no further up the field than `limit`.
 * It heads for the place nearest that goal which both can reach at once, so no feint gets past it.
 */
export function cutOff(board: Board, me: Mate, foe: Foe, goal: Point, limit: number): void {
  const gap = Math.max(1, distance(me, foe));
  const way = Math.max(1, distance(foe, goal));
  const wait = Math.max(me.recovery, foe.grace);
  let x: number;
  let y: number;
  if (wait > gap / 2) {
    // No catch is possible yet, so it keeps ahead until one is.
    const share = Math.min(1, wait / way);
    x = foe.x + (goal.x - foe.x) * share;
    y = foe.y + (goal.y - foe.y) * share;
  } else if (gap < board.rules.reach + LUNGE_DISTANCE || distance(me, goal) > way) {
    const closing = ((me.x - foe.x) * foe.vx + (me.y - foe.y) * foe.vy) / board.stride;
    const meeting = closing > gap / 4 ? (gap * gap) / (2 * closing) : 2 * gap;
    const ticks = Math.min(meeting, way) / board.stride;
    x = foe.x + foe.vx * ticks;
    y = foe.y + foe.vy * ticks;
  } else {
    const dx = (foe.x - me.x) / gap;
    const dy = (foe.y - me.y) / gap;
    const out = ((me.x + foe.x) / 2 - goal.x) * dx + ((me.y + foe.y) / 2 - goal.y) * dy;
    x = goal.x + dx * out;
    y = goal.y + dy * out;
  }
  runTo(board, me, Math.min(x, limit), y, 'chasing');
  if (gap < SPRINT_DISTANCE && wait < gap) hurry(board, me);
}
