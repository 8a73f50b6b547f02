import fc from 'fast-check';
import { chance, SeededRandom, shuffle } from '../../engine/random.js';
import { fitRatings as fit, type PairCount } from './bradley-terry.js';

const pair = (ids: string, firstWins: number, secondWins: number, draws = 0): PairCount => ({
  ...{ firstId: ids[0]!, secondId: ids[1]!, firstWins, secondWins, draws },
  ...{ firstHosted: 0, firstHomeHalves: 0, secondHosted: 0, secondHomeHalves: 0 },
});
/** Each leg is the wins of whoever was at home, and then of the visitor. */
const legs = (ids: string, [won, lost]: number[], [lostAway, wonAway] = [0, 0]): PairCount => ({
  ...pair(ids, won! + wonAway, lost! + lostAway),
  ...{ firstHosted: won! + lost!, firstHomeHalves: 2 * won! },
  ...{ secondHosted: wonAway + lostAway, secondHomeHalves: 2 * lostAway },
});
const fitRatings = (pairs: PairCount[]) => fit(pairs, false);
const ratingsOf = (...pairs: PairCount[]) => fitRatings(pairs).map(({ rating }) => rating);

test('odds of 10 to 1 are 400 points, also through a common opponent', () => {
  expect(ratingsOf(pair('ab', 1e6, 1e5), pair('bc', 1e6, 1e5))).toEqual([1900, 1500, 1100]);
});

test('a draw is half a win', () => {
  expect(ratingsOf(pair('ab', 3, 0, 4))).toEqual(ratingsOf(pair('ab', 5, 2)));
});

test('an even pair has the deviation of the closed form', () => {
  // Half of the difference, whose precision is 100 ÷ 4 from the matches and a little from the prior.
  const scale = 400 / Math.LN10;
  const deviation = scale / 2 / Math.sqrt(25 + (scale / 350) ** 2 / 2);
  expect(fitRatings([pair('ab', 50, 50)])[0]!.deviation).toBeCloseTo(deviation, 1);
});

test.each([1, 100, 1e9])('an entrant that is unbeaten in %i matches stays finite', (wins) => {
  const [best, worst] = fitRatings([pair('ab', 0, wins)]);
  expect(best).toMatchObject({ id: 'b', won: wins, lost: 0 });
  expect(best!.rating).toBeGreaterThan(1500);
  expect(best!.rating).toBeLessThan(3500);
  expect(best!.rating + worst!.rating).toBeCloseTo(3000, 0);
  expect(best!.deviation).toBeLessThan(350);
});

test('the order of the counts changes nothing', () => {
  const counts = fc.array(fc.tuple(fc.nat(50), fc.nat(50), fc.nat(5)), { maxLength: 6 });
  const check = (all: [number, number, number][], seed: string) => {
    const pairs = all.map((one, at) => pair(['ab', 'cd', 'ac', 'bc', 'ad', 'de'][at]!, ...one));
    expect(fitRatings(shuffle(new SeededRandom(seed), [...pairs]))).toEqual(fitRatings(pairs));
  };
  fc.assert(fc.property(counts, fc.string(), check), { seed: 1 });
});

test('about 95% of intervals cover the true ratings of 300 entrants', () => {
  const random = new SeededRandom('field');
  const truth = Array.from({ length: 300 }, (_, id) => 1500 + 2 * (id - 149.5));
  const pairs = truth.flatMap((rating, id) =>
    [1, 7, 31, 74, 120].map((gap) => {
      const other = (id + gap) % truth.length;
      const odds = 1 / (1 + 10 ** ((truth[other]! - rating) / 400));
      const wins = Array.from({ length: 20 }).filter(() => chance(random, odds)).length;
      return { ...pair('', wins, 20 - wins), firstId: String(id), secondId: String(other) };
    }),
  );
  const covered = fitRatings(pairs).filter(
    ({ id, rating, deviation }) => Math.abs(rating - truth[Number(id)]!) <= 1.96 * deviation,
  );
  expect(covered.length / truth.length).toBeGreaterThan(0.92);
  expect(covered.length / truth.length).toBeLessThan(0.99);
});

describe('where the side matters', () => {
  const overlap = (pairs: PairCount[]) => {
    const [a, b] = ['a', 'b'].map((wanted) => fitRatings(pairs).find(({ id }) => id === wanted)!);
    return Math.abs(a!.rating - b!.rating) < 1.96 * (a!.deviation + b!.deviation);
  };

  test('200 wins at home do not part two entrants, even where others show no edge', () => {
    expect(overlap([legs('ab', [200, 0])])).toBe(true);
    expect(overlap([legs('ab', [200, 0]), legs('cd', [500, 500], [500, 500])])).toBe(true);
    expect(overlap([legs('ab', [200, 0], [5, 0])])).toBe(true);
  });

  test('wins from both sides do', () => {
    expect(overlap([legs('ab', [10, 0], [0, 10])])).toBe(false);
  });

  test('equals who each win at home are equal', () => {
    expect(ratingsOf(legs('ab', [40, 0], [40, 0]))).toEqual([1500, 1500]);
  });

  test('an entrant that only hosts, and wins as often as any host, stays average', () => {
    const guests = [...'bcdefghijk'];
    const field = guests.map((id, at) =>
      legs(id + (guests[at + 1] ?? 'b'), [200, 100], [200, 100]),
    );
    const hosted = guests.map((id) => legs(`a${id}`, [2, 1]));

    expect(fitRatings([...field, ...hosted]).find(({ id }) => id === 'a')!.rating).toBeCloseTo(
      1500,
      0,
    );
  });

  test('matches of unknown sides count in full beside the others', () => {
    const mixed = { ...legs('ab', [1, 1], [1, 1]), firstWins: 1e6, secondWins: 1e5 };
    expect(ratingsOf(mixed)).toEqual([1700, 1300]);
  });
});

test('where the sides are fair, every match counts in full', () => {
  expect(fit([legs('ab', [200, 20])], true)).toEqual(fit([pair('ab', 200, 20)], true));
  expect(fit([legs('ab', [1e6, 1e5])], true).map(({ rating }) => rating)).toEqual([1700, 1300]);
});
