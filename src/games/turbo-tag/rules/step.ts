import type { Random } from '../../../engine/random.js';
import { decide } from './behaviour/decide.js';
import { watchClock } from './clock.js';
import type { TurboTagEmit } from './events.js';
import { flyBall } from './flight.js';
import { jumpBall } from './jump-ball.js';
import { run } from './running.js';
import type { Match } from './state.js';
import { tag } from './tagging.js';
import { throwBall } from './throwing.js';

export function step(match: Match, random: Random, emit?: TurboTagEmit): void {
  match.tick++;
  if (match.ball.phase === 'tossed') {
    jumpBall(match, random, emit);
  } else {
    decide(match);
    throwBall(match, random, emit);
    run(match);
    flyBall(match, random, emit);
    tag(match, random, emit);
  }
  watchClock(match, random, emit);
}
