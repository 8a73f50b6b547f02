import { defineGame } from '../../../engine/define-game.js';
import type { Game } from '../../../engine/game.js';
import { integer, number } from '../../../engine/input/fields.js';
import { chance, pick } from '../../../engine/random.js';
import { GAMES } from '../../../games/registry.js';
import { runStudy } from '../../studies/study.js';
import type { SearchSpec } from '../search-spec.js';
import { searchStudy } from '../search-study.js';
import { verdictOf } from './verdict.js';

const THROWS = ['Rock', 'Paper', 'Scissors'];
/** The row's chance against the column. Each throw's share is the margin between the other two. */
const ODDS = [
  [0.5, 0.4, 0.8],
  [0.6, 0.5, 0.1],
  [0.2, 0.9, 0.5],
];
const SHARES = { Rock: 0.5, Paper: 0.375, Scissors: 0.125 };
/** What each level of clumsiness costs. */
const FUMBLE = 0.15;

// Build n throws n % 3, and is the clumsier the higher it is. Only the first three are worth playing.
const roshambo = defineGame({
  id: 'roshambo',
  title: 'Rock, paper, scissors',
  fields: { side: { hand: integer('Its build.') }, rules: { homeEdge: number('Added odds.') } },
  setup({ home, away, rules }, random) {
    const fumbles = Math.floor(away.hand / 3) - Math.floor(home.hand / 3);
    const odds = ODDS[home.hand % 3]![away.hand % 3]! + FUMBLE * fumbles + rules.homeEdge;
    return { homeWins: chance(random, odds) };
  },
  step() {},
  outcome: ({ homeWins }) => ({ winner: homeWins ? 'HOME' : 'AWAY', reason: 'THROWN' }),
  search: {
    defaultTrials: 1000,
    scope: () => ({}),
    space(scope) {
      const { size } = scope as { size: number };
      const all = Array.from({ length: size }, (_, hand) => [hand]);
      return {
        size,
        list: () => all,
        draw: (random) => pick(random, all),
        vary: ([hand], random) => all[hand! + random.below(7) - 3] ?? [hand!],
        lineupOf: ([hand]) => ({ hand: hand! }),
        entrantOf: ([hand]) => ({ hand }),
        describe: ([hand]) => THROWS[hand!] ?? `Clumsy ${hand}`,
        traitsOf: () => [],
      };
    },
  },
});
beforeAll(() => void (GAMES as Game[]).push(roshambo as Game));

function search(size: number, trials: number, more: Partial<SearchSpec> = {}) {
  const { equilibrium, ...findings } = runStudy(searchStudy, {
    ...{ game: 'roshambo', scope: { size }, rules: { homeEdge: 0 }, given: [], duels: null },
    ...{ goal: 'EQUILIBRIUM', seed: 's', top: 5, trials, ...more },
  });
  return { ...findings, ...equilibrium! };
}

test.each([
  ['the whole table', 9, true, 0],
  ['a table in which HOME has an edge', 3, true, 0.1],
  ['a pool that grows', 600, false, 0],
])('%s gives the known shares', (_name, size, exhaustive, homeEdge) => {
  const found = search(size, 100_000, { rules: { homeEdge } });

  expect(found.exhaustive).toBe(exhaustive);
  expect(found.mix.map(({ name }) => name)).toEqual(Object.keys(SHARES));
  Object.values(SHARES).forEach((share, row) => {
    const member = found.mix[row]!;
    expect(Math.abs(member.share - share)).toBeLessThan(0.025);
    expect(member.score.estimate).toBeCloseTo(0.5, 1);
    expect(member.headToHead.map(({ estimate }) => estimate)).toEqual(
      ODDS[row]!.map((odds) => expect.closeTo(odds, 1)),
    );
  });
  expect(found.counter!.score.high).toBeLessThan(0.53);
  expect(
    found.ranking
      .slice(0, 3)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(THROWS.toSorted());
});

test.each([
  [1, 'Rock is the only build.'],
  [2, expect.stringMatching(/^One build dominates: Paper\. The best counter found, Rock,/)],
])('a space of %i has a dominant build', (size, summary) => {
  expect(search(size, 20_000)).toMatchObject({ mix: [{ share: 1 }], verdict: 'DOMINANT', summary });
});

test.each([
  [3, 1, 1000],
  [80, 7, 1000],
  [600, 1, 1000],
  [600, 20, 8000],
])('a space of %i, ranking %i, keeps to an effort of %i', (size, top, trials) => {
  const found = search(size, trials, { top });

  expect(found.trials).toBeLessThan(1.25 * trials);
  expect(found.ranking).toHaveLength(top);
  expect(found.mix.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 9);
  expect(found.mix.at(-1)!.share).toBeGreaterThanOrEqual(0.01);
});

test('a ranking against opponents weighs each by its share', () => {
  const given = [0, 1].map((hand) => ({ id: null, name: null, squad: { hand }, entrant: {} }));
  const bestAgainst = (shares: number[]) =>
    search(9, 20_000, { goal: undefined, top: 1, given, shares } as Partial<SearchSpec>)
      .ranking[0]!;

  expect(bestAgainst([0.9, 0.1])).toMatchObject({
    name: 'Paper',
    score: { estimate: expect.closeTo(0.59, 1) },
  });
  expect(bestAgainst([0.2, 0.8])).toMatchObject({
    name: 'Scissors',
    score: { estimate: expect.closeTo(0.76, 1) },
  });
});

test.each([
  [['A'], 0.3, 0.4, 'DOMINANT', /dominates those that were tried: A\./],
  [['A'], 0.48, 0.52, 'HOLDS', /No build was shown to beat A\./],
  [['A', 'B'], 0.3, 0.4, 'HOLDS', /this mix of 2 builds/],
  [['A', 'B'], 0.45, 0.6, 'UNCERTAIN', /too few trials/],
  [['A', 'B'], 0.501, 0.52, 'BEATEN', /still narrowly beaten/],
  [
    ['A'],
    0.6,
    0.7,
    'BEATEN',
    /not an equilibrium.* C scores 0\.650 \(0\.600 to 0\.700\) against A/,
  ],
])('%j with a counter from %d to %d is %s', (members, low, high, verdict, summary) => {
  const counter = { name: 'C', score: { estimate: (low + high) / 2, low, high } };

  expect(verdictOf(members, counter, [], false)).toEqual({
    verdict,
    summary: expect.stringMatching(summary),
  });
});

test.each([
  [0.4, 0.49, 'DOMINANT', /against it\.$/],
  [0.4, 0.54, 'HOLDS', /But R may score up to 0\.540\.$/],
  [0.4, 0.7, 'UNCERTAIN', /But R may score up to 0\.700\.$/],
  [0.52, 0.7, 'HOLDS', /against it\.$/],
])('a counter up to %d and a runner-up up to %d is %s', (counter, runnerUp, verdict, summary) => {
  const reply = (name: string, high: number) => ({
    name,
    score: { estimate: high - 0.1, low: high - 0.2, high },
  });

  expect(
    verdictOf(['A'], reply('C', counter), [reply('Q', 0.3), reply('R', runnerUp)], true),
  ).toEqual({ verdict, summary: expect.stringMatching(summary) });
});
