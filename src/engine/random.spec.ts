import fc from 'fast-check';
import { deriveSeed, pick, SeededRandom, trialRandoms } from './random.js';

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

  it('draws whole numbers as the fraction of their count, small or large', () => {
    const counts = fc.oneof(fc.integer({ min: 1, max: 70_000 }), fc.constantFrom(0x7fff, 0x8000));
    fc.assert(
      fc.property(fc.string(), counts, (seed, count) => {
        const expected = Math.floor(new SeededRandom(seed).fraction() * count);
        expect(new SeededRandom(seed).below(count)).toBe(expected);
      }),
      { seed: 1, numRuns: 1000 },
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

test("a trial's generator is that of its seed, in whatever order trials are asked for", () => {
  const trials = fc.array(fc.oneof(fc.nat(120), fc.maxSafeNat()), { minLength: 5 });
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), trials, (root, numbers) => {
      const randomOf = trialRandoms(root);
      for (const trial of numbers) {
        const spelt = new SeededRandom(deriveSeed(root, trial));
        expect(randomOf(trial).snapshot()).toEqual(spelt.snapshot());
      }
    }),
    { seed: 1 },
  );
});
