import type { BothOrders } from '../../../engine/game.js';
import { givesDirection } from '../../../engine/geometry.js';
import type { Random } from '../../../engine/random.js';
import { scatterOf, throwSpeedOf } from './attributes.js';
import { PASS_POWER, PASS_SCATTER } from './constants.js';
import type { TurboTagEmit } from './events.js';
import { lengthOf, shownAt } from './field.js';
import { memberOf, orderOf, setPhase, teamOf, type Match, type Orders } from './state.js';

/** Long enough for the ball to leave its thrower's reach. */
const FOLLOW_THROUGH_TICKS = 3;

/** Only the holder can throw, and only to a team-mate or at goal. */
export function throwBall(
  match: Match,
  given: BothOrders<Orders>,
  random: Random,
  emit?: TurboTagEmit,
): void {
  const { ball, rules } = match;
  const thrower = ball.holder;
  if (!thrower) return;
  const { throws, aim, receiver: named } = orderOf(thrower, given);
  if (!throws) return;
  const receiver = named && memberOf(teamOf(match, thrower.side), named);
  if (named && (!receiver || receiver === thrower)) return;
  const dx = aim.x - thrower.x;
  const dy = aim.y - thrower.y;
  if (!givesDirection(lengthOf(dx, dy))) return;

  // The difference of two draws makes small errors likelier than large ones.
  const error = random.fraction() - random.fraction();
  const stray = error * scatterOf(thrower) * (receiver ? PASS_SCATTER : 1);
  const speed = throwSpeedOf(thrower, rules) * (receiver ? PASS_POWER : 1);
  const scale = speed / (lengthOf(dx, dy) * lengthOf(1, stray));
  setPhase(match, receiver ? 'pass' : 'shot', thrower.side);
  ball.vx = (dx - dy * stray) * scale;
  ball.vy = (dy + dx * stray) * scale;
  ball.thrower = thrower;
  ball.receiver = receiver;
  thrower.nextCatchTick = match.tick + FOLLOW_THROUGH_TICKS;

  if (receiver) {
    thrower.boxScore.passes++;
    emit?.({ type: 'PASS', player: thrower.id, target: receiver.id });
  } else {
    thrower.boxScore.shots++;
    emit?.({ type: 'GOAL_ATTEMPT', shooter: thrower.id, ...shownAt(thrower, rules) });
  }
}
