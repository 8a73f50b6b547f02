import type { BothOrders } from '../../../engine/game.js';
import type { Random } from '../../../engine/random.js';
import type { Side } from '../../../engine/side.js';
import { watchClock } from './clock.js';
import type { TurboTagEmit } from './events.js';
import { flyBall } from './flight.js';
import { jumpBall } from './jump-ball.js';
import { run } from './running.js';
import { rivalsOf, teamOf, type Match, type Orders, type Sight } from './state.js';
import { tag } from './tagging.js';
import { throwBall } from './throwing.js';

export function begin(match: Match): void {
  match.tick++;
}

/** No one has anything to decide at a jump ball. */
export function sight(match: Match, side: Side): Sight | null {
  const { rules, halfTicks, tick, half, ball } = match;
  if (ball.phase === 'tossed') return null;
  return {
    rules,
    halfTicks,
    tick,
    half,
    ball,
    own: teamOf(match, side),
    rivals: rivalsOf(match, side),
  };
}

export function step(
  match: Match,
  random: Random,
  emit: TurboTagEmit | undefined,
  given: BothOrders<Orders>,
): void {
  if (match.ball.phase === 'tossed') {
    jumpBall(match, random, emit);
  } else {
    throwBall(match, given, random, emit);
    run(match, given, emit);
    flyBall(match, random, emit);
    tag(match, given, random, emit);
  }
  watchClock(match, random, emit);
}
