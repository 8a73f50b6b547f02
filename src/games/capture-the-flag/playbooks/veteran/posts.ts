// Where a guard waits when it has no one to chase.
import { directionOf } from '../../../../engine/angles.js';
import type { Point } from '../../../../engine/geometry.js';
import type { Board, Mate } from './board.js';
import { dodgeTo } from './dodging.js';
import { runTo } from './running.js';

/** How far beyond the guard radius the defenders' arc is. */
const POST_DISTANCE = 10;
const ARC_DEGREES = 200;
const ARC_PLACES = 25;
const BEARINGS = Array.from({ length: ARC_PLACES }, (_, place) =>
  directionOf(((place + 0.5) / ARC_PLACES - 0.5) * ARC_DEGREES),
);
/** Shares of the way from what is guarded to the line, and of the field's breadth. */
const CATCHER_DEPTH = 0.5;
const INTERCEPTOR_DEPTH = 0.35;
const CATCHER_SPREAD = 0.6;
const INTERCEPTOR_SPREAD = 0.3;
const HOMEWARD_CAUTION = 3;

export function holdPosts(board: Board): void {
  for (const me of board.free) {
    if (me.isBusy) continue;
    const post = postOf(board, me);
    if (me.x > board.line) dodgeTo(board, me, post, HOMEWARD_CAUTION, 'returning');
    else runTo(board, me, post.x, post.y, 'guarding');
  }
}

function postOf(board: Board, me: Mate): Point {
  const { line, height, rules, jail } = board;
  // A flag that is carried over the line either comes back to the base or is lost.
  const flag = board.flag.x > line ? board.base : board.flag;
  if (me.duty === 'DEFENDER') {
    const { x, y } = BEARINGS[Math.floor(me.post * ARC_PLACES)]!;
    const out = rules.guardRadius + POST_DISTANCE;
    return { x: Math.min(line, flag.x + x * out), y: flag.y + y * out };
  }
  const aside = (me.post - 0.5) * height;
  // Far enough back that making way for a flag by the line never takes it over.
  const front = line - rules.guardRadius;
  if (me.duty === 'INTERCEPTOR') {
    return {
      x: flag.x + (front - flag.x) * INTERCEPTOR_DEPTH,
      y: flag.y + (height / 2 - flag.y) * INTERCEPTOR_DEPTH + aside * INTERCEPTOR_SPREAD,
    };
  }
  const { x, y } = board.captives > 0 ? jail : { x: flag.x, y: height / 2 };
  return { x: x + (front - x) * CATCHER_DEPTH, y: y + aside * CATCHER_SPREAD };
}
