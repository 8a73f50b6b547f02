import { clamp } from '../../../engine/geometry.js';
import { Budget } from '../budget.js';
import type { Findings } from '../findings.js';
import type { SearchSpec } from '../search-spec.js';
import type { Step } from '../search-tally.js';
import { Haggle, type Offer } from './haggle.js';
import { measure } from './measure.js';
import { nearestCost, rungsOf } from './price-range.js';
import type { PricedBudgetView, PricedFieldView, UnplacedView } from './prices.shapes.js';
import { Shop } from './shop.js';
import { summaryOf, verdictOn } from './verdicts.js';

/** Where the effort goes. */
const SHARES = { haggling: 0.66, before: 0.12, after: 0.16, unplaced: 0.06 };
/** The costs that are tried for a class with no place: these steps from its own, and across the range. */
const NEAR_STEPS = [-2, -1, 1];
const HALVINGS = { few: 2, many: 3 };
const MAX_CARE = 3;

/** Chooses the prices, and then measures the given and the chosen ones on fresh seeds. */
export function* pricesStudy(spec: SearchSpec): Step<Findings> {
  const shop = new Shop(spec);
  const { budgets, step, minCost, maxCost } = shop.plan;
  const budget = new Budget(spec);
  const haggle = new Haggle(shop, budget);
  const { given, best } = yield* haggle.run(SHARES.haggling * spec.trials);
  const proposed = best ?? given;
  const isChanged = proposed.costs.join() !== given.costs.join();

  function* measured(
    { costs, leads }: Offer,
    place: number,
    share: number,
    rules: object,
  ): Step<PricedFieldView> {
    return yield* measure(shop, budget, {
      costs,
      gold: budgets[place]!,
      rules,
      leads: leads[place]!,
      matches: (share * spec.trials) / budgets.length,
      unit: haggle.unit / budgets.length,
    });
  }
  const reports: PricedBudgetView[] = [];
  for (const [place, gold] of budgets.entries()) {
    const after = yield* measured(proposed, place, SHARES.after, shop.rules(gold, proposed.costs));
    // A second measurement of the same prices would show luck as a change.
    const before = isChanged
      ? yield* measured(given, place, SHARES.before, shop.rules(gold))
      : after;
    reports.push({ gold, before, after });
  }

  const placeless = [...shop.wares.keys()].filter((ware) =>
    reports.every(({ after }) => after.classes[ware]!.standing !== 'PLACED'),
  );
  const unplaced = yield* tryOtherCosts(shop, haggle, proposed, placeless);
  const { rules, spaceSize } = reports[0]!.after;
  return {
    spaceSize,
    candidates: haggle.listsTried,
    exhaustive: false,
    trials: budget.matches,
    ranking: [],
    traits: [],
    megaBot: null,
    prices: {
      game: spec.game,
      summary: summaryOf(reports, unplaced, best !== null),
      rules,
      costs: shop.wares.map(({ key, name, cost }, ware) => ({
        class: key,
        name,
        before: cost,
        after: proposed.costs[ware]!,
      })),
      step,
      minCost,
      maxCost,
      budgets: reports,
      unplaced,
    },
  };
}

/** For each of these classes, what other costs would do for it while the rest stay as proposed. */
function* tryOtherCosts(
  shop: Shop,
  haggle: Haggle,
  proposed: Offer,
  wares: number[],
): Step<UnplacedView[]> {
  if (wares.length === 0) return [];
  const { plan, spec } = shop;
  const affordable = (SHARES.unplaced * spec.trials) / haggle.unit / wares.length;
  const rungs = rungsOf(plan, affordable < 8 ? HALVINGS.few : HALVINGS.many);
  const lists = wares.flatMap((focus) => {
    const own = proposed.costs[focus]!;
    const near = (affordable < 4 ? [] : NEAR_STEPS).map((steps) =>
      nearestCost(plan, own + steps * plan.step),
    );
    return [...new Set([...rungs, ...near])]
      .filter((cost) => cost !== own)
      .sort((a, b) => a - b)
      .map((cost) => ({ costs: proposed.costs.with(focus, cost), parent: 0, focus }));
  });
  const care = clamp(Math.floor((affordable * wares.length) / lists.length), 1, MAX_CARE);
  const marks = lists.length > 0 ? (yield* haggle.appraise(lists, [proposed], care)).marks : {};
  const attempts = lists.map(({ costs, focus }, trial) => ({
    ware: focus,
    tried: {
      cost: costs[focus]!,
      ...(marks[trial]!.focus ?? { score: null, standing: 'NO_TEAM' as const, places: 0 }),
    },
  }));
  return wares.map((ware) => {
    const { key, name } = shop.wares[ware]!;
    const tried = attempts.filter((one) => one.ware === ware).map((one) => one.tried);
    return { class: key, name, tried, ...verdictOn(name, proposed.costs[ware]!, tried) };
  });
}
