import { deriveSeed } from '../../engine/random.js';
import { estimateOf, type Estimate } from '../../engine/statistics/estimate.js';
import {
  countOf,
  mergeHistograms,
  quantile,
  spreadOf,
  type Histogram,
} from '../../engine/statistics/histogram.js';
import { matchesPerSeed, type ExperimentSpec } from './experiment-spec.js';
import { ENDINGS, type Ending, type ExperimentTally } from './experiment-tally.js';
import type { ExampleMatchView, FindingsView } from './experiment.shapes.js';

export function findingsOf(
  spec: ExperimentSpec,
  tally: ExperimentTally,
  pilotSeeds: number,
): FindingsView {
  const { rates } = tally;
  const legs = matchesPerSeed(spec);
  const homeWinRate = estimateOf(rates.home);
  const allTicks: Histogram = {};
  for (const ending of ENDINGS) mergeHistograms(allTicks, tally.ticks[ending]);
  const isHomeFavourite = rates.home.sum >= rates.away.sum;

  return {
    trials: rates.home.count * legs,
    pilotTrials: pilotSeeds * legs,
    precisionReached:
      spec.precision === null ? null : (homeWinRate.high - homeWinRate.low) / 2 <= spec.precision,
    homeWins: rates.home.sum * legs,
    awayWins: rates.away.sum * legs,
    draws: rates.draw.sum * legs,
    timeLimits: rates.timeLimit.sum * legs,
    homeWinRate,
    awayWinRate: estimateOf(rates.away),
    drawRate: estimateOf(rates.draw),
    timeLimitRate: estimateOf(rates.timeLimit),
    firstSideAdvantage: spec.swapSides ? advantageOf(estimateOf(rates.firstSide)) : null,
    ticks: { ...spreadOf(allTicks), max: tally.longest!.ticks },
    homeScore: spreadOf(tally.homeScores),
    awayScore: spreadOf(tally.awayScores),
    examples: {
      typicalWin: medianMatch(spec, tally, isHomeFavourite ? 'home' : 'away'),
      upset: medianMatch(spec, tally, isHomeFavourite ? 'away' : 'home'),
      longest: exampleOf(spec, tally.longest!.match),
    },
  };
}

/** From the first side's score, with a draw as a half, to its win rate less its loss rate. */
function advantageOf({ estimate, low, high }: Estimate): Estimate {
  return { estimate: 2 * estimate - 1, low: 2 * low - 1, high: 2 * high - 1 };
}

function medianMatch(
  spec: ExperimentSpec,
  { ticks, firstMatch }: ExperimentTally,
  ending: Ending,
): ExampleMatchView | null {
  if (countOf(ticks[ending]) === 0) return null;
  return exampleOf(spec, firstMatch[ending][quantile(ticks[ending], 0.5)]!);
}

function exampleOf({ game, seed, matchUp }: ExperimentSpec, match: number): ExampleMatchView {
  const swapped = match % 2 === 1;
  const sides = swapped ? { home: matchUp.away, away: matchUp.home } : {};
  const input = {
    seed: deriveSeed(seed, Math.floor(match / 2)),
    game: { [game]: { ...matchUp, ...sides } },
  };
  return { swapped, input };
}
