import type { Market, Pricing, Ware } from '../../../engine/build-space.js';
import { findGame } from '../../../games/registry.js';
import type { SearchSpec } from '../search-spec.js';
import type { Costs, PricePlan } from './price-range.js';

/** What a search for prices knows of its game: the classes, and the teams that prices allow. */
export class Shop {
  readonly plan: PricePlan;
  readonly wares: Ware[];
  readonly givenCosts: Costs;
  private readonly pricing: Pricing;

  constructor(readonly spec: SearchSpec) {
    this.plan = spec.prices!;
    this.pricing = findGame(spec.game)!.search!.pricing!;
    this.wares = this.pricing.waresOf(spec.scope);
    this.givenCosts = this.wares.map(({ cost }) => cost);
  }

  market(costs: Costs, budget: number): Market | null {
    return this.pricing.market(this.spec.scope, costs, budget);
  }

  /** The caller's rules at this budget and, if there are any, at these costs. */
  rules(budget: number, costs?: Costs): object {
    const given = { ...this.spec.rulesInput, [this.pricing.budget.rule]: budget };
    if (!costs) return given;
    const wares = this.wares.map((ware, place) => ({ ...ware, cost: costs[place]! }));
    return this.pricing.withCosts(given, wares);
  }
}
