import { clamp, distance } from '../../../../engine/geometry.js';
import { JOG, runTo, SPRINT } from './orders.js';
import type { Mate, Pitch, Player } from './pitch.js';

/** A keeper stands this share of its reach in front of the goal, or of the way to a post if more. */
const KEEPER_STANCE = 0.75;
const POST_STANCE = 0.6;
/** A marker's metres from its opponent, and more for each beyond `TIGHT_METRES` from our goal. */
const MARKING_METRES = 2;
const SLACK_PER_METRE = 0.13;
const TIGHT_METRES = 7.3;
/** How far a marker leans from the side of the goal to the side of the ball, from 0 to 1. */
const BALL_SIDE = 0.84;
const MARKING_LEAD_TICKS = 1.6;
/** With no one to mark, the share of the way from the goal to the ball at which each role waits. */
const DEFENDER_SCREEN = 0.5;
const MIDFIELD_SCREEN = 0.66;

/** Stands between the ball and the goal. Further keepers share the width of the goal. */
export function keepGoal(mate: Mate, pitch: Pitch): void {
  const { ball, rules } = pitch;
  const post = rules.goalWidth / 2;
  if (ball.phase === 'shot' && !ball.isOurs && ball.vx < 0) {
    const y = ball.y + (ball.vy * (mate.body.x - ball.x)) / ball.vx;
    runTo(mate, mate.body.x, clamp(y, -post, post), SPRINT, pitch);
    return;
  }
  // While a pass is in the air, the next shot comes from its receiver.
  const shooter = ball.receiver ?? ball;
  const way = Math.max(0.1, distance(shooter, pitch.ownGoal));
  const stance = Math.min(way, Math.max(KEEPER_STANCE * rules.catchReach, POST_STANCE * post));
  const y = (stance * shooter.y) / way + mate.lane * (post + rules.catchReach);
  runTo(mate, (stance * shooter.x) / way, y, SPRINT, pitch);
}

export function defend(mate: Mate, pitch: Pitch): void {
  if (mate.opponent) mark(mate, mate.opponent, pitch);
  else screen(mate, pitch);
}

/** Stands where it cuts off the pass, and is near enough to press if the pass gets through. */
function mark(mate: Mate, opponent: Player, pitch: Pitch): void {
  const { ball, ownGoal } = pitch;
  const toGoal = Math.max(0.1, distance(opponent, ownGoal));
  const toBall = Math.max(0.1, distance(opponent, ball));
  const gap = MARKING_METRES + SLACK_PER_METRE * Math.max(0, toGoal - TIGHT_METRES);
  const dx = (BALL_SIDE * (ball.x - opponent.x)) / toBall - ((1 - BALL_SIDE) * opponent.x) / toGoal;
  const dy = (BALL_SIDE * (ball.y - opponent.y)) / toBall - ((1 - BALL_SIDE) * opponent.y) / toGoal;
  const x = opponent.x + opponent.vx * MARKING_LEAD_TICKS + dx * gap;
  const y = opponent.y + opponent.vy * MARKING_LEAD_TICKS + dy * gap;
  runTo(mate, x, y, SPRINT, pitch);
}

function screen(mate: Mate, pitch: Pitch): void {
  const { ball, halfWidth } = pitch;
  const share = mate.role === 'DEFENDER' ? DEFENDER_SCREEN : MIDFIELD_SCREEN;
  const spread = mate.lane * Math.min(0.6 * halfWidth, 2 + share * ball.x);
  const pace = ball.phase === 'dead' ? JOG : SPRINT;
  runTo(mate, 1 + share * ball.x, share * ball.y + spread, pace, pitch);
}
