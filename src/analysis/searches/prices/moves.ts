// How one list of prices leads to the next.
import { between, chance, pick, type Random } from '../../../engine/random.js';
import {
  fittingCost,
  median,
  nearestCost,
  rungsOf,
  type Costs,
  type PriceRange,
} from './price-range.js';
import type { Appraisal } from './price-tally.js';
import type { Shop } from './shop.js';

/** The chance of each move of a single cost, if those before it were not made. */
const CHANCES = { leap: 0.12, retreat: 0.08, fit: 0.08, nudge: 0.2 };
const CHANCE_OF_COARSE = 0.35;
const COARSE_STEPS_IN_A_COST = 10;
/** A demand this strong, either way, says that a cost is far off. */
const FAR_OFF = 0.85;
const LEAP_HALVINGS = 4;
const MAX_NUDGE_STEPS = 3;
/** The size of a drift, as a share of a cost. It shrinks as the effort is spent. */
const STRIDE = { first: 0.3, last: 0.07 };
/** That the costs which seem wrong drift together: at first, and at the end. */
const CHANCE_THAT_ALL_DRIFT = { first: 0.8, last: 0.3 };
/** Any one of them may be right after all. */
const SHARE_THAT_DRIFTS = 0.7;
/** Otherwise about so many costs do. */
const DRIFTING = 2;

/** A list like its parent's. `left` is the share of the search that is still to come. */
export function moved(parent: Appraisal, shop: Shop, left: number, random: Random): Costs {
  const { costs, demand } = parent;
  const { plan, givenCosts } = shop;
  const range = chance(random, CHANCE_OF_COARSE) ? coarse(shop) : plan;
  const amiss = [...costs.keys()].filter((ware) => demand[ware] !== 0);
  const withCost = (ware: number, cost: number): Costs => costs.with(ware, nearestCost(plan, cost));

  // A cost that is wrong many times over shows no slope to follow.
  const farOff = amiss.filter((ware) => Math.abs(demand[ware]!) >= FAR_OFF);
  if (farOff.length > 0 && chance(random, CHANCES.leap))
    return withCost(pick(random, farOff), pick(random, rungsOf(plan, LEAP_HALVINGS)));
  if (chance(random, CHANCES.retreat)) {
    const ware = random.below(costs.length);
    return withCost(ware, givenCosts[ware]!);
  }
  // A class that is strong only among its own kind needs a cost that divides the gold.
  if (amiss.length > 0 && chance(random, CHANCES.fit)) {
    const ware = pick(random, amiss);
    return withCost(ware, fittingCost(plan, costs[ware]!));
  }
  // Where the gold must be spent exactly, one step can make a good team legal.
  if (amiss.length > 0 && chance(random, CHANCES.nudge)) {
    const ware = pick(random, amiss);
    const steps = directionOf(demand[ware]!, random) * (1 + random.below(MAX_NUDGE_STEPS));
    return withCost(ware, stepped(costs[ware]!, steps, range));
  }
  return drifted(parent, range, left, random);
}

/** Each cost from either list. Changes that helped apart often help together. */
export function crossed(one: Costs, other: Costs, random: Random): Costs {
  return one.map((cost, ware) => (chance(random, 0.5) ? cost : other[ware]!));
}

/** The class that takes nearly all the gold while most others have no chance, if there is one. */
export function tyrantOf({ demand }: Appraisal): number | null {
  const ware = demand.findIndex((share) => share >= FAR_OFF);
  const hopeless = demand.filter((pull) => pull <= -FAR_OFF).length;
  return ware >= 0 && 2 * hopeless >= demand.length - 1 ? ware : null;
}

/** The same list, with each higher rung as this class's cost. */
export function dearer({ costs }: Appraisal, ware: number, { plan }: Shop): Costs[] {
  const higher = rungsOf(plan, LEAP_HALVINGS).filter((cost) => cost > costs[ware]!);
  return higher.map((cost) => costs.with(ware, cost));
}

/** Round costs add up to the gold in many more ways, so that a class's fortunes change smoothly. */
function coarse({ plan, givenCosts }: Shop): PriceRange {
  let step = plan.step * Math.floor(median(givenCosts) / COARSE_STEPS_IN_A_COST / plan.step);
  step = Math.min(step, ...plan.budgets);
  const divides = (): boolean => plan.budgets.every((budget) => budget % step === 0);
  while (step > plan.step && !divides()) step -= plan.step;
  return { ...plan, step: Math.max(step, plan.step) };
}

function stepped(cost: number, steps: number, range: PriceRange): number {
  return steps === 0 ? cost : nearestCost(range, cost + steps * range.step);
}

/** Classes with no place get cheaper, and those that good teams buy much of get dearer. */
function drifted(
  { costs, demand }: Appraisal,
  range: PriceRange,
  left: number,
  random: Random,
): Costs {
  const stride = eased(STRIDE, left * random.fraction());
  const allDrift = chance(random, eased(CHANCE_THAT_ALL_DRIFT, left));
  return costs.map((cost, ware) => {
    const pull = demand[ware]!;
    const odds = allDrift
      ? pull === 0
        ? 0
        : SHARE_THAT_DRIFTS
      : Math.min(0.5, DRIFTING / costs.length);
    if (!chance(random, odds)) return cost;
    const whim = between(random, -0.5, 0.5) * (allDrift ? 0.3 : 1);
    const change = stride * (pull * between(random, 0, 2) + whim) * cost;
    // Rounded by chance, so that a move of less than a step is not lost.
    const steps = Math.floor(change / range.step + random.fraction());
    const least = allDrift ? 0 : directionOf(pull, random);
    return stepped(cost, steps || least, range);
  });
}

function eased({ first, last }: Record<'first' | 'last', number>, left: number): number {
  return last + (first - last) * left;
}

function directionOf(demand: number, random: Random): number {
  return chance(random, (1 + demand) / 2) ? 1 : -1;
}
