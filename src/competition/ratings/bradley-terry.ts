import { addScaled, inverseDiagonal, solve, type Curvature, type Link } from './curvature.js';

export const AVERAGE_RATING = 1500;
/** Elo's scale: a lead of 400 is odds of 10 to 1. */
const POINTS_PER_LOG_ODDS = 400 / Math.LN10;
/** Before any match, a rating is taken to be normal about the average with this deviation. */
const PRIOR_DEVIATION = 350;
const PRIOR_VARIANCE = (PRIOR_DEVIATION / POINTS_PER_LOG_ODDS) ** 2;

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

type Rivalry = Link & PairCount;

/** The most probable ratings, best first, from one count for each pair that has met. */
export function fitRatings(pairs: readonly PairCount[]): Rated[] {
  // Sorted, so that not even the rounding depends on the order of the counts.
  const ids = [...new Set(pairs.flatMap(({ firstId, secondId }) => [firstId, secondId]))].sort();
  const numbers = new Map(ids.map((id, number) => [id, number]));
  const rivalries = pairs
    .map(({ firstId, secondId, firstWins, secondWins, draws }): Rivalry => {
      const [first, second] = [numbers.get(firstId)!, numbers.get(secondId)!];
      return { firstId, secondId, firstWins, secondWins, draws, first, second, weight: 0 };
    })
    .sort((a, b) => a.first - b.first || a.second - b.second);

  const strengths = climb(ids.length, rivalries);
  const variances = variancesOf(shapeAt(strengths, rivalries).curvature);
  const rated = ids.map((id, number) => ({
    id,
    rating: toTenths(AVERAGE_RATING + POINTS_PER_LOG_ODDS * strengths[number]!),
    deviation: toTenths(POINTS_PER_LOG_ODDS * Math.sqrt(variances[number]!)),
    ...{ won: 0, lost: 0, drawn: 0 },
  }));
  for (const { first, second, firstWins, secondWins, draws } of rivalries) {
    count(rated[first]!, firstWins, secondWins, draws);
    count(rated[second]!, secondWins, firstWins, draws);
  }
  return rated.sort((a, b) => b.rating - a.rating || a.deviation - b.deviation);
}

/** Newton's method. The prior leaves the posterior a single, finite peak. */
function climb(size: number, rivalries: Rivalry[]): Float64Array {
  let strengths: Float64Array = new Float64Array(size);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const { slope, curvature } = shapeAt(strengths, rivalries);
    const step = solve(curvature, slope);
    const length = step.reduce((longest, part) => Math.max(longest, Math.abs(part)), 0);
    if (length < SETTLED_STEP) break;
    strengths = addScaled(strengths, step, Math.min(1, LONGEST_STEP / length));
  }
  return strengths;
}

/** The first two derivatives of the log posterior. Sets each rivalry's weight on the way. */
function shapeAt(
  strengths: Float64Array,
  rivalries: Rivalry[],
): { slope: Float64Array; curvature: Curvature } {
  const slope = strengths.map((strength) => -strength / PRIOR_VARIANCE);
  const diagonal = strengths.map(() => 1 / PRIOR_VARIANCE);
  for (const rivalry of rivalries) {
    const { first, second, firstWins, secondWins, draws } = rivalry;
    const played = firstWins + secondWins + draws;
    const expected = 1 / (1 + Math.exp(strengths[second]! - strengths[first]!));
    const surprise = firstWins + draws / 2 - played * expected;
    rivalry.weight = played * expected * (1 - expected);
    slope[first]! += surprise;
    slope[second]! -= surprise;
    diagonal[first]! += rivalry.weight;
    diagonal[second]! += rivalry.weight;
  }
  return { slope, curvature: { diagonal, links: rivalries } };
}

function variancesOf(curvature: Curvature): Float64Array {
  const size = curvature.diagonal.length;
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
