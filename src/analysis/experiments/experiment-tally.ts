import type { FailureCause } from '../../engine/programs/sandbox.js';
import type { SideKey } from '../../engine/side.js';
import { mergeSamples, noSamples, type Samples } from '../../engine/statistics/estimate.js';
import { bucketOf, mergeHistograms, type Histogram } from '../../engine/statistics/histogram.js';
import { mergeStatistics, type StatisticsTally } from './game-statistics.js';

/** Who won, where "home" is the entrant that was given as home, whichever side it played. */
export const ENDINGS = ['home', 'away', 'draw'] as const;
export type Ending = (typeof ENDINGS)[number];

const RATES = [...ENDINGS, 'timeLimit', 'firstSide'] as const;

/** The matches in which one entrant's program failed in one way. */
export interface Forfeits {
  entrant: SideKey;
  cause: FailureCause;
  matches: number;
  firstMatch: number;
}

/** A match's number is twice its seed's, plus one if the sides were swapped. */
export interface ExperimentTally {
  rates: Record<(typeof RATES)[number], Samples>;
  ticks: Record<Ending, Histogram>;
  /** For each length in `ticks`, the lowest number of a match of that length. */
  firstMatch: Record<Ending, Record<number, number>>;
  longest: { ticks: number; match: number; ending: Ending } | null;
  homeScores: Histogram;
  awayScores: Histogram;
  /** Absent until a trial is played, and in the tallies of release 1.0.0. */
  statistics?: StatisticsTally;
  /** By entrant and cause. Absent until there is one. */
  forfeits?: Record<string, Forfeits>;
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
  if (other.statistics) mergeStatistics((into.statistics ??= {}), other.statistics);
  for (const forfeits of Object.values(other.forfeits ?? {})) addForfeits(into, forfeits);
}

export function addForfeits(tally: ExperimentTally, added: Forfeits): void {
  const key = `${added.entrant} ${added.cause}`;
  const known = ((tally.forfeits ??= {})[key] ??= { ...added, matches: 0 });
  known.matches += added.matches;
  known.firstMatch = Math.min(known.firstMatch, added.firstMatch);
}

/** Keeps the match as an example, unless an earlier one had its ending and length. */
export function noteExample(
  tally: ExperimentTally,
  ending: Ending,
  ticks: number,
  match: number,
): void {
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
