import { distance } from '../../../../engine/geometry.js';
import { ROLL } from '../../rules/constants.js';
import { JOG, runTo, SPRINT } from './orders.js';
import { Spot, type Mate, type Pitch, type Player } from './pitch.js';

const MAX_LEAD_TICKS = 8;
/** A presser comes at the holder from the side of the goal, by this share of the gap between them. */
const GOAL_SIDE = 0.4;

/** Runs to where the target will be. */
export function runDown(mate: Mate, target: Player, pitch: Pitch): void {
  const lead = leadFor(mate.body, target);
  runTo(mate, target.x + target.vx * lead, target.y + target.vy * lead, SPRINT, pitch);
}

function leadFor(me: Player, target: Player): number {
  return Math.min(MAX_LEAD_TICKS, 1 + distance(me, target) / me.topSpeed / 2);
}

export function press(mate: Mate, holder: Player, pitch: Pitch): void {
  const lead = leadFor(mate.body, holder);
  const way = Math.max(1, distance(holder, pitch.ownGoal));
  const kept = 1 - Math.min(0.5, (GOAL_SIDE * distance(mate.body, holder)) / way);
  const x = (holder.x + holder.vx * lead) * kept;
  runTo(mate, x, (holder.y + holder.vy * lead) * kept, SPRINT, pitch);
}

/** Where this player can meet a ball that no one holds. */
export function meetingPoint(me: Player, { ball }: Pitch): Spot {
  let ticks = Math.min(1 / (1 - ROLL), distance(me, ball) / me.topSpeed);
  if (ball.phase === 'pass') {
    const along = (me.x + me.vx - ball.x) * ball.vx + (me.y + me.vy - ball.y) * ball.vy;
    if (along > 0) ticks = along / (ball.vx * ball.vx + ball.vy * ball.vy);
  }
  return new Spot(ball.x + ball.vx * ticks, ball.y + ball.vy * ticks);
}

export function fetchBall(mate: Mate, pitch: Pitch): void {
  const { x, y } = meetingPoint(mate.body, pitch);
  runTo(mate, x, y, pitch.ball.phase === 'dead' ? JOG : SPRINT, pitch);
}
