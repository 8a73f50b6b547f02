import { opponentOf } from '../engine/side.js';
import { deriveSeed, SeededRandom } from '../engine/random.js';
import { playSilently } from '../engine/runner.js';
import { addSample, mergeSamples, noSamples, type Samples } from '../engine/statistics/estimate.js';
import {
  addToHistogram,
  bucketOf,
  mergeHistograms,
  type Histogram,
} from '../engine/statistics/histogram.js';
import { findGame } from '../games/rules-registry.js';
import type { Series } from '../studies/study.js';
import { matchesPerSeed, type ExperimentSpec } from './experiment-spec.js';

/** Who won, where "home" is the entrant that was given as home, whichever side it played. */
export const ENDINGS = ['home', 'away', 'draw'] as const;
export type Ending = (typeof ENDINGS)[number];

const RATES = [...ENDINGS, 'timeLimit', 'firstSide'] as const;

/** A match's number is twice its seed's, plus one if the sides were swapped. */
export interface ExperimentTally {
  rates: Record<(typeof RATES)[number], Samples>;
  ticks: Record<Ending, Histogram>;
  /** For each length in `ticks`, the lowest number of a match of that length. */
  firstMatch: Record<Ending, Record<number, number>>;
  longest: { ticks: number; match: number; ending: Ending } | null;
  homeScores: Histogram;
  awayScores: Histogram;
}

export function emptyTally(): ExperimentTally {
  return {
    rates: {
      home: noSamples(),
      away: noSamples(),
      draw: noSamples(),
      timeLimit: noSamples(),
      firstSide: noSamples(),
    },
    ticks: { home: {}, away: {}, draw: {} },
    firstMatch: { home: {}, away: {}, draw: {} },
    longest: null,
    homeScores: {},
    awayScores: {},
  };
}

/** The task is the root of the seeds, so that a pilot plays others than the experiment does. */
export function player(
  spec: ExperimentSpec,
): (series: Series<string>, tally: ExperimentTally) => void {
  const game = findGame(spec.game)!;
  const { config } = spec;
  const configs = [config, { ...config, home: config.away, away: config.home }];
  const legs = matchesPerSeed(spec);

  return ({ task: rootSeed, from, count }, tally) => {
    for (let trial = from; trial < from + count; trial++) {
      const seed = deriveSeed(rootSeed, trial);
      let homeWins = 0;
      let draws = 0;
      let timeLimits = 0;
      let firstSideWins = 0;
      for (let leg = 0; leg < legs; leg++) {
        const { state, outcome, ticks } = playSilently(game, configs[leg]!, new SeededRandom(seed));
        const homeSide = leg === 0 ? 'HOME' : 'AWAY';
        const ending =
          outcome.winner === null ? 'draw' : outcome.winner === homeSide ? 'home' : 'away';
        if (ending === 'home') homeWins++;
        if (ending === 'draw') draws++;
        if (outcome.reason === 'TIME_LIMIT') timeLimits++;
        if (outcome.winner === 'HOME') firstSideWins++;
        noteLength(tally, ending, ticks, 2 * trial + leg);
        addToHistogram(tally.homeScores, game.score(state, homeSide));
        addToHistogram(tally.awayScores, game.score(state, opponentOf(homeSide)));
      }
      addSample(tally.rates.home, homeWins / legs);
      addSample(tally.rates.away, (legs - homeWins - draws) / legs);
      addSample(tally.rates.draw, draws / legs);
      addSample(tally.rates.timeLimit, timeLimits / legs);
      addSample(tally.rates.firstSide, (firstSideWins + draws / 2) / legs);
    }
  };
}

export function merge(into: ExperimentTally, other: ExperimentTally): void {
  for (const rate of RATES) mergeSamples(into.rates[rate], other.rates[rate]);
  for (const ending of ENDINGS) {
    mergeHistograms(into.ticks[ending], other.ticks[ending]);
    for (const [bucket, match] of Object.entries(other.firstMatch[ending])) {
      noteFirst(into.firstMatch[ending], Number(bucket), match);
    }
  }
  if (other.longest)
    noteLongest(into, other.longest.ending, other.longest.ticks, other.longest.match);
  mergeHistograms(into.homeScores, other.homeScores);
  mergeHistograms(into.awayScores, other.awayScores);
}

function noteLength(tally: ExperimentTally, ending: Ending, ticks: number, match: number): void {
  addToHistogram(tally.ticks[ending], ticks);
  noteFirst(tally.firstMatch[ending], bucketOf(ticks), match);
  noteLongest(tally, ending, ticks, match);
}

function noteFirst(firstMatch: Record<number, number>, bucket: number, match: number): void {
  if (match < (firstMatch[bucket] ?? Infinity)) firstMatch[bucket] = match;
}

function noteLongest(tally: ExperimentTally, ending: Ending, ticks: number, match: number): void {
  const { longest } = tally;
  if (!longest || ticks > longest.ticks || (ticks === longest.ticks && match < longest.match)) {
    tally.longest = { ticks, match, ending };
  }
}
