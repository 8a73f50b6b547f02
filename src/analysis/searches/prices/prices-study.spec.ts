import { findBuiltInClass } from '../../../games/rpg/rules/classes.js';
import { DEFAULT_RPG_RULES } from '../../../games/rpg/rules/rules.js';
import { runStudy } from '../../studies/study.js';
import type { SearchSpec } from '../search-spec.js';
import { searchStudy } from '../search-study.js';
import { standingsOf } from './places.js';
import type { PricePlan } from './price-range.js';
import type { PricedBudgetView } from './prices.shapes.js';
import { summaryOf } from './verdicts.js';

const FIGHTER = findBuiltInClass('FIGHTER')!;
const TWIN = { ...FIGHTER, key: 'TWIN', name: 'Twin', cost: 400 };
const DUD = { ...FIGHTER, key: 'DUD', name: 'Dud', health: 1, strength: 1 };

function specOf(pool: object[], plan: Partial<PricePlan> = {}): SearchSpec {
  return {
    ...{ game: 'rpg', goal: 'PRICES', seed: 's', top: 0, trials: 30_000, given: [], duels: null },
    scope: { pool, gold: 400, exactGold: true, maxUnspentGold: 0, hasRows: false },
    rules: DEFAULT_RPG_RULES,
    prices: { budgets: [400], step: 100, minCost: 100, maxCost: 400, question: {}, ...plan },
  };
}

const pricesOf = (spec: SearchSpec) => runStudy(searchStudy, spec).prices!;

test('a twin comes to cost the same, and a useless class is named with what was tried', () => {
  const { costs, budgets, unplaced, summary } = pricesOf(specOf([FIGHTER, TWIN, DUD]));

  expect(costs[0]!.after).toBe(costs[1]!.after);
  expect(budgets).toMatchObject([{ before: { places: 0 }, after: { places: 2 } }]);
  expect(unplaced).toMatchObject([
    {
      name: 'Dud',
      isBeyondSaving: true,
      tried: [200, 400].map((cost) => ({ cost, standing: 'OUTCLASSED', score: 0 })),
    },
  ]);
  expect(summary).toContain('No price that was tried saves Dud.');
});

test.each([
  [499, ' But the teams that this gold buys fall from 1,000 to 499.'],
  [500, ''],
])('the summary tells whether %i teams of 1,000 are few', (spaceSize, warning) => {
  const field = (places: number, size: number) => ({ places, spaceSize: size, classes: [{}, {}] });
  const budget = { gold: 400, before: field(0, 1000), after: field(2, spaceSize) };

  expect(summaryOf([budget as PricedBudgetView], [], true)).toBe(
    `At 400 gold, 2 of 2 classes have a place, against 0 before.${warning}`,
  );
});

test.each([
  ['are fair already', {}, 'No better prices'],
  ['are all that buys a team', { minCost: 300, maxCost: 300 }, 'the given ones stand'],
])('prices that %s are kept', (_why, plan, words) => {
  const { costs, budgets, summary } = pricesOf(specOf([FIGHTER, { ...TWIN, cost: 100 }], plan));

  expect(costs.map(({ after }) => after)).toEqual([100, 100]);
  expect(budgets[0]!.before).toEqual(budgets[0]!.after);
  expect(summary).toContain(words);
});

test('lists that are appraised apart, stored and merged backwards give the same result', () => {
  const spec = specOf([FIGHTER, TWIN, findBuiltInClass('MAGE')!], { step: 20 });
  const { player, emptyTally, merge } = searchStudy;
  const cutUp = {
    ...searchStudy,
    player: (): ReturnType<typeof player> => (series, tally) => {
      const size = series.task.kind === 'pairing' ? 100 : 1;
      for (let end = series.count; end > 0; end -= size) {
        const [part, from] = [emptyTally(), Math.max(0, end - size)];
        player(spec)(
          { task: JSON.parse(JSON.stringify(series.task)), from, count: end - from },
          part,
        );
        merge(tally, JSON.parse(JSON.stringify(part)));
      }
    },
  };

  expect(runStudy(cutUp, spec)).toEqual(runStudy(searchStudy, spec));
});

describe('a standing', () => {
  const showing = (counts: number[], score: number, scoreWithout = 0) => ({
    counts,
    score,
    scoreWithout,
  });

  it('needs a team that holds its own, and is worse off without the class', () => {
    const team = [2, 2, 2, 0];
    const showings = [showing(team, 0.45), showing(team, 0.449), showing(team, 0.5, 0.46), null];

    expect(standingsOf(showings, [team])).toEqual(['PLACED', 'OUTCLASSED', 'CARRIED', 'NO_TEAM']);
  });

  it('is a flood only while no good team does with less of the class', () => {
    const mix = [[9, 0]];
    const beside = (counts: number[], score: number) =>
      standingsOf([showing(mix[0]!, 0.5), showing(counts, score)], mix)[0];

    expect([beside([7, 2], 0.5), beside([3, 3], 0.2), beside([3, 3], 0.5)]).toEqual([
      'FLOODS',
      'FLOODS',
      'PLACED',
    ]);
  });
});
