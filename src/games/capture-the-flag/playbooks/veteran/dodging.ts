// Finds a way past the enemies that could catch a runner.
import { directionOf } from '../../../../engine/angles.js';
import { distance, isWithin, type Point } from '../../../../engine/geometry.js';
import type { Activity } from '../../rules/state.js';
import type { Board, Foe, Mate } from './board.js';
import { EDGE_ROOM, hurry, runTo } from './running.js';

/** How far ahead a runner judges a heading. */
const HORIZON = 100;
/** Room for what a chaser gains before the next plan. */
const MARGIN = 2;
/** What holding its course is worth to a runner, as so much ground. It keeps a path smooth. */
const STEADINESS = 4;
const TURNS = [0, 25, -25, 50, -50, 75, -75, 100, -100, 135, -135, 180].map(directionOf);

/**
 * Heads for a place by the heading that gains most ground before anyone could make a catch.
 * `caution` is the ground that it gives up for each unit of safe running: at 0 it sells itself
 * as dearly as it can, and from about 3 it backs away and takes its marker along.
 * `stay` is how long it has to last at the place, as the distance that it could run meanwhile.
 */
export function dodgeTo(
  board: Board,
  me: Mate,
  goal: Point,
  caution: number,
  activity: Activity,
  stay = 0,
): void {
  const threats = threatsTo(board, me);
  const way = distance(me, goal);
  if (threats.length === 0) {
    runTo(board, me, goal.x, goal.y, activity);
    return;
  }
  const aheadX = way > 0 ? (goal.x - me.x) / way : -1;
  const aheadY = way > 0 ? (goal.y - me.y) / way : 0;
  if (
    safeRun(board, me, threats, aheadX, aheadY) >= Math.min(HORIZON, way - board.rules.reach + stay)
  ) {
    runTo(board, me, goal.x, goal.y, activity);
  } else {
    let best = -Infinity;
    let bestX = aheadX;
    let bestY = aheadY;
    for (const turn of TURNS) {
      const dx = aheadX * turn.x - aheadY * turn.y;
      const dy = aheadY * turn.x + aheadX * turn.y;
      const run = Math.min(safeRun(board, me, threats, dx, dy), openRun(board, me, dx, dy));
      const left = Math.sqrt(Math.max(0, way * way + run * run - 2 * way * run * turn.x));
      const worth = caution * run - left + (STEADINESS * (dx * me.vx + dy * me.vy)) / board.stride;
      if (worth <= best) continue;
      best = worth;
      bestX = dx;
      bestY = dy;
    }
    runTo(board, me, me.x + bestX * HORIZON, me.y + bestY * HORIZON, activity);
  }
  hurry(board, me);
}

function threatsTo(board: Board, me: Mate): Foe[] {
  const threats: Foe[] = [];
  const isSheltered = me !== board.carrier && me.x < board.line - HORIZON;
  if (isSheltered || me.grace >= HORIZON) return threats;
  const range = 2 * HORIZON + board.rules.reach;
  for (const foe of board.foes) {
    if (foe.recovery < HORIZON && isWithin(me, foe, range)) threats.push(foe);
  }
  return threats;
}

/** How far it gets along a heading before an enemy of its own speed could be within reach. */
function safeRun(board: Board, me: Mate, threats: Foe[], dx: number, dy: number): number {
  const reach = board.rules.reach + MARGIN;
  let run = HORIZON;
  for (const foe of threats) {
    const x = foe.x - me.x;
    const y = foe.y - me.y;
    const closing = x * dx + y * dy + reach;
    if (closing <= 0) continue;
    run = Math.min(run, Math.max(foe.recovery, (x * x + y * y - reach * reach) / (2 * closing)));
  }
  run = Math.max(run, me.grace);
  if (me === board.carrier || me.x + dx * run > board.line) return run;
  // At home no one can touch it.
  return dx > 0 ? Math.min(HORIZON, (board.line - me.x) / dx) : HORIZON;
}

/** How far it gets along a heading before an edge or an obstacle. */
function openRun({ width, height, obstacles }: Board, me: Mate, dx: number, dy: number): number {
  let run = Math.min(roomAlong(me.x, dx, width), roomAlong(me.y, dy, height));
  for (const { x, y, radius } of obstacles) {
    const ahead = (x - me.x) * dx + (y - me.y) * dy;
    if (ahead <= 0 || ahead > HORIZON + radius) continue;
    const aside = (y - me.y) * dx - (x - me.x) * dy;
    if (Math.abs(aside) >= radius) continue;
    run = Math.min(run, ahead - Math.sqrt(radius * radius - aside * aside));
  }
  return Math.max(0, run);
}

function roomAlong(from: number, step: number, size: number): number {
  if (step === 0) return Infinity;
  return ((step > 0 ? size - EDGE_ROOM : EDGE_ROOM) - from) / step;
}
