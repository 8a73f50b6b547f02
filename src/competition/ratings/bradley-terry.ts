import { addScaled, inverseDiagonal, solve, type Curvature, type Link } from './curvature.js';

export const AVERAGE_RATING = 1500;
/** Elo's scale: a lead of 400 is odds of 10 to 1. */
export const POINTS_PER_LOG_ODDS = 400 / Math.LN10;
/** Before any match, a rating is taken to be normal about the average with this deviation. */
export const PRIOR_DEVIATION = 350;
const PRIOR_VARIANCE = (PRIOR_DEVIATION / POINTS_PER_LOG_ODDS) ** 2;

/**
 * What being at home is worth differs from pair to pair: between two teams of Fighters it decides
 * every match. So a pair's matches one way round outweigh those the other way by at most this many.
 */
const MAX_ONE_SIDED_MATCHES = 3;

/** A Newton step that is no longer than this, in log odds, cannot overshoot. */
const LONGEST_STEP = 0.5;
const SETTLED_STEP = 1e-7;
const MAX_STEPS = 200;
/** Above this, inverting the matrix would take many seconds. */
const MAX_ENTRANTS_TO_INVERT = 1500;

/** All the rated matches between two entrants. */
export interface PairCount {
  firstId: string;
  secondId: string;
  firstWins: number;
  secondWins: number;
  draws: number;
  /** Those in which the first was at home. Any that neither hosted are of unknown sides. */
  firstHosted: number;
  /** What the first scored in them: 2 for a win, and 1 for a draw. */
  firstHomeHalves: number;
  secondHosted: number;
  secondHomeHalves: number;
}

export interface Rated {
  id: string;
  rating: number;
  /** The standard error of its distance from the field's average. */
  deviation: number;
  won: number;
  lost: number;
  drawn: number;
}

/** The matches of one pair that were played the same way round. */
interface Series extends Link {
  played: number;
  /** The first's: 1 for a win, and a half for a draw. */
  points: number;
  /** 1 if the first was at home, -1 if the second was, and 0 if that is unknown or does not matter. */
  side: number;
}

/** The most probable ratings, best first, from one count for each pair that has met. */
export function fitRatings(pairs: readonly PairCount[], hasFairSides: boolean): Rated[] {
  // Sorted, so that not even the rounding depends on the order of the counts.
  const ids = [...new Set(pairs.flatMap(({ firstId, secondId }) => [firstId, secondId]))].sort();
  const numbers = new Map(ids.map((id, number) => [id, number]));
  const series = pairs
    .flatMap((pair) => {
      const [first, second] = [numbers.get(pair.firstId)!, numbers.get(pair.secondId)!];
      return seriesOf(pair, hasFairSides).map(([side, played, points]): Series => ({
        first,
        second,
        weight: 0,
        side,
        played,
        points,
      }));
    })
    .sort((a, b) => a.first - b.first || a.second - b.second);

  // The last unknown is what being at home is worth across the field.
  const strengths = climb(ids.length + 1, series);
  const variances = variancesOf(shapeAt(strengths, series).curvature);
  const rated = ids.map((id, number) => ({
    id,
    rating: toTenths(AVERAGE_RATING + POINTS_PER_LOG_ODDS * strengths[number]!),
    deviation: toTenths(POINTS_PER_LOG_ODDS * Math.sqrt(variances[number]!)),
    ...{ won: 0, lost: 0, drawn: 0 },
  }));
  for (const { firstId, secondId, firstWins, secondWins, draws } of pairs) {
    count(rated[numbers.get(firstId)!]!, firstWins, secondWins, draws);
    count(rated[numbers.get(secondId)!]!, secondWins, firstWins, draws);
  }
  return rated.sort((a, b) => b.rating - a.rating || a.deviation - b.deviation);
}

type Tally = [side: number, played: number, points: number];

function seriesOf(pair: PairCount, hasFairSides: boolean): Tally[] {
  const { firstWins, secondWins, draws, firstHosted, secondHosted } = pair;
  const [played, points] = [firstWins + secondWins + draws, firstWins + draws / 2];
  if (hasFairSides) return [[0, played, points]];
  const [atHome, away] = [pair.firstHomeHalves / 2, secondHosted - pair.secondHomeHalves / 2];
  const most = Math.min(firstHosted, secondHosted) + MAX_ONE_SIDED_MATCHES;
  const capped = (side: number, matches: number, scored: number): Tally =>
    matches > most ? [side, most, (scored * most) / matches] : [side, matches, scored];
  const all: Tally[] = [
    [0, played - firstHosted - secondHosted, points - atHome - away],
    capped(1, firstHosted, atHome),
    capped(-1, secondHosted, away),
  ];
  return all.filter(([, matches]) => matches > 0);
}

/** Newton's method. The prior leaves the posterior a single, finite peak. */
function climb(size: number, series: Series[]): Float64Array {
  let strengths: Float64Array = new Float64Array(size);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const { slope, curvature } = shapeAt(strengths, series);
    const step = solve(curvature, slope);
    const length = step.reduce((longest, part) => Math.max(longest, Math.abs(part)), 0);
    if (length < SETTLED_STEP) break;
    strengths = addScaled(strengths, step, Math.min(1, LONGEST_STEP / length));
  }
  return strengths;
}

/** The first two derivatives of the log posterior. Sets each series' weight on the way. */
function shapeAt(
  strengths: Float64Array,
  series: Series[],
): { slope: Float64Array; curvature: Curvature } {
  const home = strengths.length - 1;
  const slope = strengths.map((strength) => -strength / PRIOR_VARIANCE);
  const diagonal = strengths.map(() => 1 / PRIOR_VARIANCE);
  const toHome = Array.from({ length: home }, (_, first) => ({ first, second: home, weight: 0 }));
  for (const one of series) {
    const { first, second, side, played, points } = one;
    const lead = strengths[first]! - strengths[second]! + side * strengths[home]!;
    const expected = 1 / (1 + Math.exp(-lead));
    const surprise = points - played * expected;
    const weight = (one.weight = played * expected * (1 - expected));
    slope[first]! += surprise;
    slope[second]! -= surprise;
    slope[home]! += side * surprise;
    diagonal[first]! += weight;
    diagonal[second]! += weight;
    diagonal[home]! += side * side * weight;
    toHome[first]!.weight -= side * weight;
    toHome[second]!.weight += side * weight;
  }
  return { slope, curvature: { diagonal, links: [...series, ...toHome] } };
}

function variancesOf(curvature: Curvature): Float64Array {
  const size = curvature.diagonal.length - 1;
  // As if the opponents' ratings were exact, which understates it.
  if (size > MAX_ENTRANTS_TO_INVERT) return curvature.diagonal.map((precision) => 1 / precision);
  // No match says where the whole field stands, so that part of the variance is taken out.
  return inverseDiagonal(curvature).map((variance) =>
    Math.max(0, variance - PRIOR_VARIANCE / size),
  );
}

function count(entrant: Rated, won: number, lost: number, drawn: number): void {
  entrant.won += won;
  entrant.lost += lost;
  entrant.drawn += drawn;
}

export function toTenths(value: number): number {
  return Math.round(value * 10) / 10;
}
