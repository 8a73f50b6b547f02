import { estimateOf, Z_95, type Samples } from '../../engine/statistics/estimate.js';

/** One pilot in a thousand makes the variance seem lower than this allows for. */
const Z_PILOT = 3.09;
const MIN_PILOT_SEEDS = 50;
const PILOT_SEEDS_PER_PRECISION = 5;
const MAX_VARIANCE = 0.25;

export function pilotSeeds(precision: number): number {
  return Math.max(MIN_PILOT_SEEDS, Math.ceil(PILOT_SEEDS_PER_PRECISION / precision));
}

/** The seeds that bring an interval's half-width down to the precision, whatever the match-up. */
export function seedsAtWorst(precision: number): number {
  return seedsFor(MAX_VARIANCE, precision);
}

/**
 * The seeds that this match-up needs, judged from a pilot whose matches are then set aside. The
 * experiment's size so never depends on its own results, and its intervals stay valid.
 */
export function seedsAfterPilot({ count, sum, sumOfSquares }: Samples, precision: number): number {
  // A squared deviation also lies from 0 to 1, so its mean has an interval like any rate's.
  const deviations = sumOfSquares - (sum * sum) / count;
  const furthest = Math.max(sum / count, 1 - sum / count);
  const { high } = estimateOf(
    { count, sum: deviations, sumOfSquares: deviations * furthest * furthest },
    Z_PILOT,
  );
  return seedsFor(Math.min(MAX_VARIANCE, high), precision);
}

function seedsFor(variance: number, precision: number): number {
  return Math.ceil((Z_95 * Z_95 * variance) / (precision * precision));
}
