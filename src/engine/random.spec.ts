import fc from 'fast-check';
import { deriveSeed, pick, SeededRandom } from './random.js';

/** Chi-squared with 15 degrees of freedom passes this once in a thousand times. */
const CHI_SQUARED_LIMIT = 37.7;

function chiSquared(drawOfSixteen: (index: number) => number): number {
  const expected = 2000;
  const counts = new Array<number>(16).fill(0);
  for (let index = 0; index < 16 * expected; index++) counts[drawOfSixteen(index)]!++;
  return counts.reduce(
    (sum, count) => sum + ((count - expected) * (count - expected)) / expected,
    0,
  );
}

function draws(seed: string): number[] {
  const random = new SeededRandom(seed);
  return Array.from({ length: 4 }, () => random.below(0x1_0000_0000));
}

describe('SeededRandom', () => {
  it('keeps its stream, on which every stored match depends', () => {
    expect(draws('demo')).toEqual([2416861784, 1823655320, 3279991278, 2142407594]);
  });

  it('gives equal streams for equal seeds only', () => {
    const seeds = fc.uniqueArray(fc.string({ unit: 'binary' }), { minLength: 2, maxLength: 2 });
    fc.assert(
      fc.property(seeds, ([one, other]) => {
        expect(draws(one!)).toEqual(draws(one!));
        expect(draws(one!)).not.toEqual(draws(other!));
      }),
      { seed: 1 },
    );
    expect(draws('')).not.toEqual(draws('\0'));
  });

  it('draws within its bounds', () => {
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 1 }), (seed, count) => {
        const random = new SeededRandom(seed);
        const whole = random.below(count);
        const fraction = random.fraction();
        expect(Number.isInteger(whole) && whole >= 0 && whole < count).toBe(true);
        expect(fraction >= 0 && fraction < 1).toBe(true);
      }),
      { seed: 1 },
    );
  });

  it('draws evenly, singly and in pairs', () => {
    const random = new SeededRandom('even');
    expect(chiSquared(() => random.below(16))).toBeLessThan(CHI_SQUARED_LIMIT);
    expect(chiSquared(() => random.below(4) * 4 + random.below(4))).toBeLessThan(CHI_SQUARED_LIMIT);
  });

  it('opens neighbouring trials with unrelated draws', () => {
    const opening = (trial: number): number => new SeededRandom(deriveSeed('s', trial)).below(4);
    const pair = (index: number): number => opening(2 * index) * 4 + opening(2 * index + 1);
    expect(chiSquared(pair)).toBeLessThan(CHI_SQUARED_LIMIT);
  });

  it('spends one draw on a pick from a single item', () => {
    const [picking, drawing] = [new SeededRandom('s'), new SeededRandom('s')];
    expect(pick(picking, ['only'])).toBe('only');
    expect(picking.snapshot()).not.toEqual(drawing.snapshot());
    drawing.fraction();
    expect(picking.snapshot()).toEqual(drawing.snapshot());
  });
});
