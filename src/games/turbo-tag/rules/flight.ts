import { clamp, TOLERANCE } from '../../../engine/geometry.js';
import type { Random } from '../../../engine/random.js';
import { opponentOf } from '../../../engine/side.js';
import { catchBall, restart } from './catching.js';
import { GLIDE, LANDING_SPEED, ROLL } from './constants.js';
import type { TurboTagEmit } from './events.js';
import { lengthOf } from './field.js';
import { rivalsOf, setPhase, type Match } from './state.js';

/** The share of its speed that the ball keeps off the wall. */
const BOUNCE = 0.5;

/** Moves a ball that no one holds, as far as a catcher, a goal or the wall round the field. */
export function flyBall(match: Match, random: Random, emit?: TurboTagEmit): void {
  const { ball, rules } = match;
  if (ball.phase === 'held') return;
  if (ball.phase === 'dead') {
    restart(match, random, emit);
    return;
  }

  const endLine = rules.fieldLength / 2;
  const sideLine = rules.fieldWidth / 2;
  const toEnd = ticksToWall(ball.x, ball.vx, endLine);
  const toSide = ticksToWall(ball.y, ball.vy, sideLine);
  const flown = Math.min(1, toEnd, toSide);
  const end = {
    x: clamp(ball.x + ball.vx * flown, -endLine, endLine),
    y: clamp(ball.y + ball.vy * flown, -sideLine, sideLine),
  };
  if (catchBall(match, end, random, emit)) return;

  ball.x = end.x;
  ball.y = end.y;
  if (flown === toEnd && Math.abs(ball.y) <= rules.goalWidth / 2 + TOLERANCE) {
    scoreGoal(match, emit);
    return;
  }
  const isBounce = flown === toEnd || flown === toSide;
  const kept = isBounce ? BOUNCE : ball.phase === 'loose' ? ROLL : GLIDE;
  ball.vx *= flown === toEnd ? -kept : kept;
  ball.vy *= flown === toSide ? -kept : kept;
  if (ball.phase !== 'loose' && (isBounce || lengthOf(ball.vx, ball.vy) < LANDING_SPEED)) {
    setPhase(match, 'loose', ball.side);
  }
}

function ticksToWall(position: number, velocity: number, wall: number): number {
  return velocity === 0 ? Infinity : (Math.sign(velocity) * wall - position) / velocity;
}

function scoreGoal(match: Match, emit?: TurboTagEmit): void {
  const { ball, home, away } = match;
  const points = match.rules.goalPoints;
  const scorers = ball.x * home.direction > 0 ? home : away;
  const shooter = ball.thrower!;
  const ownGoal = rivalsOf(match, shooter.side) === scorers;
  scorers.points.goalPoints += points;
  if (!ownGoal) {
    shooter.boxScore.goals++;
    shooter.boxScore.points += points;
  }
  setPhase(match, 'dead', opponentOf(scorers.side));
  ball.vx = ball.vy = 0;
  emit?.({ type: 'GOAL', side: scorers.side, shooter: shooter.id, ownGoal, points });
}
