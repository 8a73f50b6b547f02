// Brings the enemy's flag home.
import { distance, isWithin } from '../../../../engine/geometry.js';
import type { Board, Foe, Mate } from './board.js';
import { isAttacker } from './call-ups.js';
import { dodgeTo } from './dodging.js';
import { cutOff, hurry, runTo } from './running.js';

/** Abroad a catch only drops the flag, so ground counts. At home it undoes everything. */
const CAUTION_ABROAD = 0.4;
const CAUTION_AT_HOME = 4;
/** Enemies further than this from the carrier are no danger yet. */
const DANGER_DISTANCE = 170;
/** How far ahead of the carrier an escort aims, and the breadth that escorts spread over. */
const LEAD_TICKS = 10;
const ESCORT_SPREAD = 70;

/** Takes the shortest way over the line, and only then turns for the base. */
export function carry(board: Board, carrier: Mate): void {
  const { base, line } = board;
  if (carrier.x <= line) dodgeTo(board, carrier, base, CAUTION_AT_HOME, 'carrying');
  else dodgeTo(board, carrier, { x: base.x, y: carrier.y }, CAUTION_ABROAD, 'carrying');
  hurry(board, carrier);
}

/**
 * Sends a blocker at each enemy that could cut the carrier off. At home it makes the catch. Abroad
 * it is caught, and the carrier passes while the catcher recovers.
 */
export function block(board: Board, carrier: Mate): void {
  const way = distance(carrier, board.base) + 2 * board.rules.reach;
  for (const foe of board.foes) {
    if (!isWithin(foe, carrier, DANGER_DISTANCE) || !isWithin(foe, board.base, way)) continue;
    const blocker = blockerFor(board, carrier, foe);
    if (!blocker) continue;
    cutOff(board, blocker, foe, carrier, isAttacker(blocker) ? board.width : board.line);
    blocker.order.activity = 'supporting';
  }
}

function blockerFor(board: Board, carrier: Mate, foe: Foe): Mate | null {
  const isIntruder = foe.x < board.line;
  if (!isIntruder && foe.recovery > 0) return null;
  let nearest = distance(carrier, foe) + board.rules.reach;
  let blocker: Mate | null = null;
  for (const me of board.free) {
    const isAble = isIntruder ? me.recovery === 0 : me.grace === 0 && isAttacker(me);
    if (me.isBusy || !isAble || !isWithin(me, foe, nearest)) continue;
    blocker = me;
    nearest = distance(me, foe);
  }
  return blocker;
}

/** Runs with the carrier, to pick the flag up if it drops. */
export function escort(board: Board, me: Mate, carrier: Mate): void {
  const { x, y, vx, vy } = carrier;
  const lead = LEAD_TICKS + distance(me, carrier) / (2 * board.stride);
  const aside = (me.quirk - 0.5) * ESCORT_SPREAD;
  runTo(board, me, x + vx * lead, y + vy * lead + aside, 'supporting');
  hurry(board, me);
}
