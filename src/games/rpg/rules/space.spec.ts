import { keyOf } from '../../../engine/build-space.js';
import { SeededRandom } from '../../../engine/random.js';
import { BASE_CLASS_KEYS, findBuiltInClass } from './classes.js';
import { teamCost } from './gold.js';
import { space, type TeamScope } from './space.js';

const FIGHTER = findBuiltInClass('FIGHTER')!;
const MAGE = findBuiltInClass('MAGE')!;
const pool = BASE_CLASS_KEYS.map((key) => findBuiltInClass(key)!);
const teams = (changes: Partial<TeamScope>) =>
  space({ pool, gold: 600, exactGold: true, maxUnspentGold: 0, hasRows: false, ...changes });
const namesOf = (changes: Partial<TeamScope>) => {
  const { list, describe } = teams(changes);
  return list().map(describe).sort();
};

test.each([
  [600, 14],
  [1200, 64],
  [1500, 95],
])('%i gold buys %i teams', (gold, count) => {
  const { size, list, lineupOf } = teams({ gold });

  expect(size).toBe(count);
  expect(list().map((team) => teamCost(lineupOf(team).members))).toEqual(Array(count).fill(gold));
});

test('formations that differ only by an empty row are one build', () => {
  expect(namesOf({ pool: [FIGHTER, MAGE], gold: 200, hasRows: true })).toEqual([
    'Fighter / Fighter',
    'Fighter ×2',
    'Mage',
  ]);
});

test('unspent gold admits teams that can afford no more, or that leave what is allowed', () => {
  const scope = { pool: [FIGHTER, { ...MAGE, cost: 150 }], gold: 200, exactGold: false };

  expect(namesOf(scope)).toEqual(['Fighter ×2', 'Mage']);
  expect(namesOf({ ...scope, maxUnspentGold: 100 })).toEqual(['Fighter', 'Fighter ×2', 'Mage']);
});

test('no team has more than 100 members, whatever gold is left', () => {
  expect(namesOf({ pool: [{ ...FIGHTER, cost: 1 }], gold: 5000, exactGold: false })).toEqual([
    'Fighter ×100',
  ]);
});

describe.each<Partial<TeamScope>>([
  { gold: 1200 },
  { gold: 400, hasRows: true },
  {
    pool: [FIGHTER, { ...MAGE, cost: 130 }],
    gold: 420,
    exactGold: false,
    maxUnspentGold: 200,
    hasRows: true,
  },
])('space %#', (scope) => {
  const market = teams(scope);
  const { size, list, draw, vary } = market;
  const keys = new Set(list().map(keyOf));
  const random = new SeededRandom('space');

  it('draws each listed team as often as the next', () => {
    const expected = 100;
    const counts = new Map<string, number>();
    for (let drawn = 0; drawn < expected * size; drawn++) {
      const key = keyOf(draw(random));
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce(
      (sum, count) => sum + ((count - expected) * (count - expected)) / expected,
      0,
    );

    expect([keys.size, list().length]).toEqual([size, size]);
    expect(new Set(counts.keys())).toEqual(keys);
    expect(chiSquared).toBeLessThan(size + 4 * Math.sqrt(2 * size));
  });

  it('varies a team only into others of the space', () => {
    const varied = list().flatMap((team) => [1, 2, 3].map(() => keyOf(vary(team, random))));

    expect(varied.filter((key) => !keys.has(key))).toEqual([]);
  });

  it('refits any members into one of its teams, and leaves its own as they are', () => {
    const { refit } = market;
    const refitted = list().map((team) =>
      refit(
        team.map(() => random.below(9)),
        random,
      ),
    );

    expect(refitted.filter((team) => !keys.has(keyOf(team)))).toEqual([]);
    expect(list().map((team) => refit(team, random))).toEqual(list());
  });

  it('finds a team with the most of each class', () => {
    const { countsOf, mostOf } = market;
    const counts = list().map(countsOf);

    counts[0]!.forEach((_count, place) =>
      expect(countsOf(mostOf(place, random))[place]).toBe(
        Math.max(...counts.map((team) => team[place]!)),
      ),
    );
  });
});

test('a team without a class closes its ranks, or is nobody', () => {
  const { without, describe } = teams({ pool: [FIGHTER, MAGE], gold: 400, hasRows: true });

  expect(describe(without([2, 0, 0, 1, 0, 0], 0)!)).toBe('Mage');
  expect(without([2, 0, 0, 1, 0, 0], 0)).toEqual([0, 1, 0, 0, 0, 0]);
  expect(without([2, 0, 2, 0, 0, 0], 0)).toBeNull();
});
