import { addSample, estimateOf, noSamples } from './estimate.js';
import { addToHistogram, mergeHistograms, spreadOf, type Histogram } from './histogram.js';

/** The exact chance that the interval of `count` coin throws holds their true rate. */
function coverage(rate: number, count: number) {
  let covered = 0;
  let logChance = count * Math.log(1 - rate);
  for (let wins = 0; wins <= count; wins++) {
    const { low, high } = estimateOf({ count, sum: wins, sumOfSquares: wins });
    if (low <= rate && rate <= high) covered += Math.exp(logChance);
    logChance += Math.log(((count - wins) * rate) / ((wins + 1) * (1 - rate)));
  }
  return covered;
}

test.each([0.846155, 0.09767, 0.585829, 0.379393, 0.001])(
  'intervals cover a rate of %d at least 94%% of the time',
  (rate) => {
    for (const count of [100, 200, 500, 1000, 10_000, 200_000]) {
      expect(coverage(rate, count)).toBeGreaterThanOrEqual(0.94);
    }
  },
);

test('samples that all agree still leave some doubt, which shrinks with their number', () => {
  const widths = [5, 500].map((count) => {
    const samples = noSamples();
    addSample(samples, 0.5, count);
    const { estimate, low, high } = estimateOf(samples);
    expect(estimate).toBe(0.5);
    return high - low;
  });

  expect(widths[0]).toBeGreaterThan(0.3);
  expect(widths[1]).toBeLessThan(0.01);
});

test('a spread is that of all its merged parts', () => {
  const [even, odd]: [Histogram, Histogram] = [{}, {}];
  for (let value = 100; value >= 1; value--) addToHistogram(value % 2 ? odd : even, value);
  mergeHistograms(even, odd);

  expect(spreadOf(even)).toEqual({
    ...{ min: 1, p5: 5, p25: 25, median: 50, p75: 75, p95: 95, max: 100, mean: 50.5 },
    standardDeviation: expect.closeTo(28.866, 3),
  });
});

test('large numbers keep four digits', () => {
  const histogram: Histogram = {};
  for (const value of [9999, 12_345, 12_349, 98_765_432]) addToHistogram(histogram, value);

  expect(histogram).toEqual({ 9999: 1, 12340: 2, 98760000: 1 });
});
