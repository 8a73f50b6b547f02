import { deriveSeed } from '../../engine/random.js';
import type { SideKey } from '../../engine/side.js';
import { estimateOf, type Estimate } from '../../engine/statistics/estimate.js';
import {
  countOf,
  mergeHistograms,
  quantile,
  spreadOf,
  type Histogram,
} from '../../engine/statistics/histogram.js';
import { findGame } from '../../games/registry.js';
import { matchesPerSeed, type ExperimentSpec } from './experiment-spec.js';
import { ENDINGS, type Ending, type ExperimentTally } from './experiment-tally.js';
import type { ExampleMatchView, FindingsView } from './experiment.shapes.js';
import { statisticsOf } from './game-statistics.js';

type ForfeitFindings = Pick<FindingsView, 'homeForfeits' | 'awayForfeits' | 'forfeits'>;

/** What a result that was stored without them reads as. */
export const LATER_FINDINGS: ForfeitFindings & Pick<FindingsView, 'statistics'> = {
  homeForfeits: 0,
  awayForfeits: 0,
  forfeits: [],
  statistics: [],
};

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
    ...forfeitsOf(spec, tally),
    homeWinRate,
    awayWinRate: estimateOf(rates.away),
    drawRate: estimateOf(rates.draw),
    timeLimitRate: estimateOf(rates.timeLimit),
    firstSideAdvantage: spec.swapSides ? advantageOf(estimateOf(rates.firstSide)) : null,
    ticks: { ...spreadOf(allTicks), max: tally.longest!.ticks },
    homeScore: spreadOf(tally.homeScores),
    awayScore: spreadOf(tally.awayScores),
    statistics: statisticsOf(findGame(spec.game)!, tally.statistics ?? {}, rates.home.count, legs),
    examples: {
      typicalWin: medianMatch(spec, tally, isHomeFavourite ? 'home' : 'away'),
      upset: medianMatch(spec, tally, isHomeFavourite ? 'away' : 'home'),
      longest: exampleOf(spec, tally.longest!.match),
    },
  };
}

function forfeitsOf(spec: ExperimentSpec, { forfeits = {} }: ExperimentTally): ForfeitFindings {
  // Keys come in the order in which parts finished, which must not show.
  const all = Object.keys(forfeits)
    .sort()
    .map((key) => forfeits[key]!)
    .sort((a, b) => b.matches - a.matches);
  const totalOf = (key: SideKey): number =>
    all.reduce((sum, { entrant, matches }) => sum + (entrant === key ? matches : 0), 0);
  return {
    homeForfeits: totalOf('home'),
    awayForfeits: totalOf('away'),
    forfeits: all.map(({ entrant, cause, matches, firstMatch }) => ({
      entrant,
      cause,
      matches,
      example: exampleOf(spec, firstMatch),
    })),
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
