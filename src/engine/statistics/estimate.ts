import { clamp } from '../geometry.js';

/** A rate or a score, with its 95% interval. */
export interface Estimate {
  estimate: number;
  low: number;
  high: number;
}

/** Independent samples from 0 to 1: a win or loss, or the mean of a seed played from both sides. */
export interface Samples {
  count: number;
  sum: number;
  sumOfSquares: number;
}

/** The standard deviations that hold 95% of a normal distribution. */
export const Z_95 = 1.959963984540054;

export function noSamples(): Samples {
  return { count: 0, sum: 0, sumOfSquares: 0 };
}

/** Keep values to halves and quarters: their sums are exact, whatever order they are added in. */
export function addSample(samples: Samples, value: number, times = 1): void {
  samples.count += times;
  samples.sum += value * times;
  samples.sumOfSquares += value * value * times;
}

export function mergeSamples(into: Samples, { count, sum, sumOfSquares }: Samples): void {
  into.count += count;
  into.sum += sum;
  into.sumOfSquares += sumOfSquares;
}

/**
 * The mean, with Agresti and Coull's interval: the normal one after adding z²/2 samples of 0 and as
 * many of 1. Those keep it honest for few samples, and for samples that all happen to agree.
 */
export function estimateOf({ count, sum, sumOfSquares }: Samples, z = Z_95): Estimate {
  const padding = z * z;
  const paddedCount = count + padding;
  const centre = (sum + padding / 2) / paddedCount;
  const variance = (sumOfSquares + padding / 2) / paddedCount - centre * centre;
  const margin = z * Math.sqrt(Math.max(0, variance) / paddedCount);
  const estimate = count === 0 ? 0.5 : sum / count;
  return {
    estimate,
    low: clamp(centre - margin, 0, estimate),
    high: clamp(centre + margin, estimate, 1),
  };
}
