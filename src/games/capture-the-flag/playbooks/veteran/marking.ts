// Goes after the thief, and marks intruders one to one.
import { distance, isWithin, type Point } from '../../../../engine/geometry.js';
import type { Board, Foe, Mate } from './board.js';
import { isAttacker } from './call-ups.js';
import { cutOff, hurry } from './running.js';

/** How far a defender goes out beyond the guard radius, and how far others go from where they are. */
const DEFENDER_RANGE = 220;
const INTERCEPTOR_RANGE = 170;
const MUSTERING_RANGE = 170;
const PASSING_RANGE = 80;
/** An attacker leaves alone an intruder that has this much of a start on it. */
const LOST_CAUSE = 40;
/** What makes one intruder a better quarry than another, as so much distance. */
const PER_MARKER = 220;
const FOR_STAYING_ON = 30;
const PER_UNIT_FROM_GOAL = 0.5;
const PER_UNIT_OF_START = 2;
const MAX_MARKERS = 2;
/** While the thief is in our territory, an attacker turns back for it only from this near. */
const TACKLE_RANGE = 200;

/**
 * Every guard chases the thief to the line. Beyond it an interceptor goes on whatever happens, and
 * the others only while they can still get in its way. One attacker that is in its way helps.
 */
export function stopThief(board: Board, thief: Foe): void {
  const { enemyBase, rules, line } = board;
  const way = distance(thief, enemyBase) + 2 * rules.reach;
  let tackler: Mate | null = null;
  let nearest = thief.x > line ? Infinity : TACKLE_RANGE;
  for (const me of board.free) {
    if (me.isBusy) continue;
    const isInTheWay = isWithin(me, enemyBase, way);
    if (!isAttacker(me)) {
      if (isInTheWay || me.role === 'INTERCEPTOR' || thief.x <= line) chaseThief(board, me, thief);
    } else if (isInTheWay && isWithin(me, thief, nearest)) {
      tackler = me;
      nearest = distance(me, thief);
    }
  }
  if (tackler) chaseThief(board, tackler, thief);
}

function chaseThief(board: Board, me: Mate, thief: Foe): void {
  cutOff(board, me, thief, board.enemyBase, board.width);
  hurry(board, me);
}

export function markIntruders(board: Board): void {
  const { intruders, line } = board;
  if (intruders.length === 0) return;
  for (const foe of intruders) {
    foe.goal = goalOf(board, foe);
    foe.way = distance(foe, foe.goal);
  }
  for (const me of board.free) {
    if (me.isBusy || me.x > line) continue;
    me.quarry = chooseQuarry(board, me);
    if (!me.quarry) continue;
    if (me.recovery < distance(me, me.quarry)) me.quarry.markers++;
    cutOff(board, me, me.quarry, me.quarry.goal, line);
  }
}

function goalOf({ flag, jail, captives, thief, enemyBase }: Board, foe: Foe): Point {
  if (foe === thief) return enemyBase;
  return captives > 0 && distance(foe, jail) < distance(foe, flag) ? jail : flag;
}

function chooseQuarry(board: Board, me: Mate): Foe | null {
  const isOnGuard = !isAttacker(me);
  if (!isOnGuard && me.recovery > 0) return null;
  const centre = isOnGuard && me.duty === 'DEFENDER' ? board.flag : me;
  const range = rangeOf(board, me);
  let best: Foe | null = null;
  let lowest = Infinity;
  for (const foe of board.intruders) {
    if (foe.markers >= (isOnGuard ? MAX_MARKERS : 1)) continue;
    const bonus = foe === me.quarry ? FOR_STAYING_ON : 0;
    if (!isWithin(centre, foe, range + bonus)) continue;
    const start = Math.max(0, distance(me, foe.goal) - foe.way - board.rules.reach);
    if (!isOnGuard && start > LOST_CAUSE) continue;
    const cost =
      Math.max(distance(me, foe), foe.grace) +
      foe.markers * PER_MARKER +
      foe.way * PER_UNIT_FROM_GOAL +
      start * PER_UNIT_OF_START -
      bonus;
    if (cost >= lowest) continue;
    best = foe;
    lowest = cost;
  }
  return best;
}

function rangeOf({ rules, width, height }: Board, me: Mate): number {
  if (isAttacker(me)) return me.stage === 'MUSTERING' ? MUSTERING_RANGE : PASSING_RANGE;
  if (me.duty === 'DEFENDER') return rules.guardRadius + DEFENDER_RANGE;
  return me.duty === 'INTERCEPTOR' ? INTERCEPTOR_RANGE : width + height;
}
