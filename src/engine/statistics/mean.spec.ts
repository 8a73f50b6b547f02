import fc from 'fast-check';
import { SeededRandom } from '../random.js';
import { estimateOf } from './estimate.js';
import { AmountCollector, meanOf, mergeAmounts } from './mean.js';

function collect(values: number[]) {
  const collector = new AmountCollector();
  for (const value of values) collector.add(value);
  return collector.amounts();
}

test('sums stay exact, however large the amounts are and wherever they are cut', () => {
  const lists = fc.array(fc.nat(2_000_000_000), { minLength: 1 });
  fc.assert(
    fc.property(lists, lists, (first, second) => {
      const all = [...first, ...second];
      const squares = all.reduce((sum, value) => sum + BigInt(value) ** 2n, 0n);

      expect(mergeAmounts(collect(second), collect(first))).toEqual(collect(all));
      expect(collect(all).sumOfSquares).toBe(String(squares));
    }),
    { seed: 1 },
  );
});

test('two values have the interval of a rate, moved and stretched', () => {
  const rate = estimateOf({ count: 5, sum: 2, sumOfSquares: 2 });
  const mean = meanOf(collect([700, 900, 700, 700, 900]));

  expect(mean.estimate).toBe(780);
  expect(mean.low).toBeCloseTo(700 + 200 * rate.low, 9);
  expect(mean.high).toBeCloseTo(700 + 200 * rate.high, 9);
});

test('amounts that all agree still leave room for one that would not', () => {
  const never = meanOf(collect(Array(100).fill(0)));
  const always = meanOf(collect(Array(100).fill(2000)));

  expect(never).toEqual({ estimate: 0, low: 0, high: expect.closeTo(0.044, 3) });
  expect(always).toEqual({
    estimate: 2000,
    low: expect.closeTo(1911, 0),
    high: expect.closeTo(2001, 0),
  });
});

test.each([
  ['a bell', 50, 60, 0.5],
  ['a rare event', 50, 10, 0.005],
  ['a skewed count', 30, 20, 0.05],
])('95 in 100 intervals hold the true mean of %s', (_name, samples, coins, chance) => {
  const random = new SeededRandom('means');
  const draw = () => {
    let heads = 0;
    for (let coin = 0; coin < coins; coin++) heads += Number(random.fraction() < chance);
    return heads;
  };
  const intervals = Array.from({ length: 1000 }, () =>
    meanOf(collect(Array.from({ length: samples }, draw))),
  );

  const truth = coins * chance;
  const held = intervals.filter(({ low, high }) => low <= truth && truth <= high);
  expect(held.length).toBeGreaterThanOrEqual(940);
});
