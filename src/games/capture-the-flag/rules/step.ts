import type { BothOrders, Outcome } from '../../../engine/game.js';
import type { Random } from '../../../engine/random.js';
import type { Side } from '../../../engine/side.js';
import { judgeCatches } from './catches.js';
import type { Report } from './events.js';
import { judgeCaptures, pickUpFlags } from './flags.js';
import { freePrisoners, lockUpArrivals } from './jail.js';
import { movePlayers } from './movement.js';
import { ticksOf } from './rules.js';
import { teamOf, type Match, type Orders, type Sight } from './state.js';
import { lookAround } from './vision.js';

export function begin(match: Match, _random: Random, emit: Report): void {
  match.tick++;
  lookAround(match, emit);
}

export function sight(match: Match, side: Side): Sight {
  return teamOf(match, side).knowledge;
}

export function step(match: Match, random: Random, emit: Report, given: BothOrders<Orders>): void {
  movePlayers(match, given, emit);
  lockUpArrivals(match, emit);
  judgeCatches(match, random, emit);
  freePrisoners(match, emit);
  pickUpFlags(match, emit);
  judgeCaptures(match, emit);
}

export function outcome({ home, away, tick, rules }: Match): Outcome | null {
  const homeScored = home.tally.captures > 0;
  const awayScored = away.tally.captures > 0;
  if (homeScored && awayScored) return { winner: null, reason: 'DOUBLE_CAPTURE' };
  if (homeScored || awayScored) {
    return { winner: homeScored ? 'HOME' : 'AWAY', reason: 'FLAG_CAPTURED' };
  }
  return tick >= ticksOf(rules.timeLimitSeconds) ? { winner: null, reason: 'TIME_LIMIT' } : null;
}
