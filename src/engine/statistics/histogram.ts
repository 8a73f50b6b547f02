/** How often each whole number came up. From 10,000 on, numbers keep their first four digits. */
export type Histogram = Record<number, number>;

export interface Spread {
  mean: number;
  standardDeviation: number;
  min: number;
  p5: number;
  p25: number;
  median: number;
  p75: number;
  p95: number;
  max: number;
}

export const EXACT_BELOW = 10_000;

/** Bounds a histogram's size, however many numbers go into it. */
export function bucketOf(value: number): number {
  let step = 1;
  while (value >= EXACT_BELOW * step) step *= 10;
  return step === 1 ? value : value - (value % step);
}

export function addToHistogram(histogram: Histogram, value: number, times = 1): void {
  const bucket = bucketOf(value);
  histogram[bucket] = (histogram[bucket] ?? 0) + times;
}

export function mergeHistograms(into: Histogram, other: Histogram): void {
  for (const [bucket, count] of bucketsOf(other)) addToHistogram(into, bucket, count);
}

export function countOf(histogram: Histogram): number {
  return Object.values(histogram).reduce((total, count) => total + count, 0);
}

/** The least number that at least this share of all is at or below. */
export function quantile(histogram: Histogram, share: number): number {
  let wanted = share * countOf(histogram);
  return bucketsOf(histogram).find(([, count]) => (wanted -= count) <= 0)?.[0] ?? 0;
}

export function spreadOf(histogram: Histogram): Spread {
  const total = countOf(histogram);
  const meanOf = (term: (value: number) => number): number =>
    bucketsOf(histogram).reduce((sum, [value, count]) => sum + term(value) * count, 0) / total;
  const mean = meanOf((value) => value);
  return {
    mean,
    standardDeviation: Math.sqrt(meanOf((value) => (value - mean) * (value - mean))),
    min: quantile(histogram, 0),
    p5: quantile(histogram, 0.05),
    p25: quantile(histogram, 0.25),
    median: quantile(histogram, 0.5),
    p75: quantile(histogram, 0.75),
    p95: quantile(histogram, 0.95),
    max: quantile(histogram, 1),
  };
}

/** In rising order, which is the order that objects keep whole-number keys in. */
function bucketsOf(histogram: Histogram): [value: number, count: number][] {
  return Object.entries(histogram).map(([value, count]) => [Number(value), count]);
}
