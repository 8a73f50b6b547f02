import { clamp } from '../../../engine/geometry.js';

/** Multiples of a cost, from the nearest outwards. */
const NEARBY = [1, 0.975, 1.025, 0.95, 1.05, 0.925, 1.075, 0.9, 1.1, 0.875, 1.125, 0.85, 1.15];
/** So that a cost which is wrong a hundred times over is still worth mending. */
const MAX_DISTANCE = 4;

/** The costs to choose from. Both bounds are multiples of the step. */
export interface PriceRange {
  step: number;
  minCost: number;
  maxCost: number;
}

export interface PricePlan extends PriceRange {
  budgets: number[];
  /** The game's part of the input, as the caller sent it but for its rules. */
  question: object;
}

/** One for each class, in the pool's order. */
export type Costs = readonly number[];

export function nearestCost({ step, minCost, maxCost }: PriceRange, cost: number): number {
  return clamp(step * Math.round(cost / step), minCost, maxCost);
}

/** Up to 2^halvings + 1 costs from bound to bound, each about the same multiple of the one before. */
export function rungsOf(plan: PricePlan, halvings: number): number[] {
  const between = (low: number, high: number, depth: number): number[] => {
    if (depth === 0) return [];
    const middle = Math.sqrt(low * high);
    return [...between(low, middle, depth - 1), middle, ...between(middle, high, depth - 1)];
  };
  const { minCost, maxCost } = plan;
  const inner = between(minCost, maxCost, halvings).map((rung) => fittingCost(plan, rung));
  return [...new Set([minCost, ...inner, maxCost])];
}

/** Of the costs nearby, the nearest that divides the most budgets, so that its class can spend them. */
export function fittingCost(plan: PricePlan, near: number): number {
  const fit = (cost: number): number => plan.budgets.filter((budget) => budget % cost === 0).length;
  const costs = NEARBY.map((factor) => nearestCost(plan, factor * near));
  return costs.sort((a, b) => fit(b) - fit(a))[0]!;
}

/** The sum of the changes. One of a tenth counts 0.1, a doubling 0.8, and none more than the most. */
export function distance(one: Costs, other: Costs): number {
  return one.reduce((sum, cost, ware) => {
    const ratio = Math.max(cost / other[ware]!, other[ware]! / cost);
    return sum + Math.min(MAX_DISTANCE, 2 * (Math.sqrt(ratio) - 1));
  }, 0);
}

export function median(costs: Costs): number {
  return costs.toSorted((a, b) => a - b)[Math.floor(costs.length / 2)]!;
}
