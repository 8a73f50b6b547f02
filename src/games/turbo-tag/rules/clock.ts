import type { Outcome } from '../../../engine/game.js';
import type { Random } from '../../../engine/random.js';
import type { TurboTagEmit } from './events.js';
import { lineUp } from './jump-ball.js';
import { rivalsOf, type Match, type Team } from './state.js';
import { scoreOf } from './statistics.js';

export const HALVES = 2;

/** At the break the teams change ends, and at full time the bonuses are counted. */
export function watchClock(match: Match, random: Random, emit?: TurboTagEmit): void {
  const { half, home, away } = match;
  if (match.tick < half * match.halfTicks) return;
  emit?.({ type: 'HALF_ENDED', half, homePoints: scoreOf(home), awayPoints: scoreOf(away) });
  if (half < HALVES) {
    match.half++;
    lineUp(match, random);
  } else {
    awardBonuses(match, home, emit);
    awardBonuses(match, away, emit);
  }
}

function awardBonuses(match: Match, { side, players, points }: Team, emit?: TurboTagEmit): void {
  const stripped = rivalsOf(match, side).players.filter(({ ownBands }) => ownBands === 0).length;
  const held = players.reduce((sum, { rivalBands }) => sum + rivalBands, 0);
  points.strippedBonusPoints = stripped * match.rules.strippedBonusPoints;
  points.heldBandBonusPoints = held * match.rules.heldBandBonusPoints;
  const awards = [
    { bonus: 'STRIPPED_PLAYERS', count: stripped, points: points.strippedBonusPoints },
    { bonus: 'HELD_BANDS', count: held, points: points.heldBandBonusPoints },
  ] as const;
  for (const award of awards) if (award.points > 0) emit?.({ type: 'BONUS', side, ...award });
}

export function outcome(match: Match): Outcome | null {
  if (match.tick < HALVES * match.halfTicks) return null;
  const lead = scoreOf(match.home) - scoreOf(match.away);
  return { winner: lead === 0 ? null : lead > 0 ? 'HOME' : 'AWAY', reason: 'FULL_TIME' };
}
