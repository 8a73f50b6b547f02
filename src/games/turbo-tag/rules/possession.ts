import type { Side } from '../../../engine/side.js';
import type { BallPhase, Match, Player } from './state.js';

/** Starts a new phase of the ball, in no one's hands and meant for no one. */
export function setPhase({ ball, tick }: Match, phase: BallPhase, side: Side | null): void {
  ball.phase = phase;
  ball.sinceTick = tick;
  ball.side = side;
  ball.holder = ball.receiver = null;
}

export function giveBall(match: Match, player: Player): void {
  setPhase(match, 'held', player.side);
  match.ball.holder = player;
  keepBallInHand(match);
}

export function keepBallInHand({ ball }: Match): void {
  if (!ball.holder) return;
  ball.x = ball.holder.x;
  ball.y = ball.holder.y;
  ball.vx = ball.holder.vx;
  ball.vy = ball.holder.vy;
}
