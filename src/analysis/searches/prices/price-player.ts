import { clamp } from '../../../engine/geometry.js';
import { deriveSeed, SeededRandom } from '../../../engine/random.js';
import type { SearchSpec } from '../search-spec.js';
import { Appraiser, type Stall } from './appraiser.js';
import {
  creditOf,
  HOLDS_ITS_OWN,
  mean,
  placesIn,
  standingsOf,
  sum,
  type Standing,
} from './places.js';
import { distance, type Costs } from './price-range.js';
import type { Appraising, Leads, Mark, PriceTally, Scouting } from './price-tally.js';
import { Shop } from './shop.js';
import { Sparring } from './sparring.js';

/** For each budget and each degree of care: several times what an ordinary appraisal takes. */
const MAX_TICKS = 20_000_000;
/** A list's merit is counted in places. Doubling or halving one cost takes off a sixth of one. */
const COST_OF_CHANGE = 0.2;
/** A class that takes all the gold of the mix, and not a half, takes off one place. */
const COST_OF_CROWDING = 2;
const FAIR_SPENDING = 0.5;
/** A class that good teams buy more of than this many equal shares is a bargain. */
const POPULAR = 1.2;
/** Prices that left only one team to buy would give a place to all who are in it. */
const TEAMS_PER_CLASS = 3;

/** How the classes fare at one budget. */
interface Outlook {
  leads: Leads;
  /** Null for a class with no team. */
  scores: (number | null)[];
  standings: Standing[];
  /** The share of the mix's gold that each class takes. */
  spending: number[];
  /** The same among all the better teams, as a multiple of an equal share. */
  popularity: number[];
}

export function playPriceTrial(
  spec: SearchSpec,
  task: Appraising | Scouting,
  trial: number,
): PriceTally {
  const shop = new Shop(spec);
  const random = new SeededRandom(deriveSeed(task.seed, trial));
  const sparrings: Sparring[] = [];
  const appraiserOf = (stall: Stall): Appraiser => {
    sparrings.push(new Sparring(spec, random, MAX_TICKS * task.care));
    return new Appraiser(stall, sparrings.at(-1)!, random, task.care);
  };
  const found =
    task.kind === 'scouting'
      ? scout(shop, task, appraiserOf)
      : appraise(shop, task, trial, appraiserOf);
  return { marks: {}, best: [], ...found, matches: sum(sparrings.map(({ matches }) => matches)) };
}

function scout(
  shop: Shop,
  { costs, budget, mix, leads }: Scouting,
  appraiserOf: (stall: Stall) => Appraiser,
): Pick<PriceTally, 'scouted'> {
  const market = shop.market(costs, budget)!;
  return { scouted: appraiserOf({ market, costs, budget }).scout(mix, leads) };
}

function appraise(
  shop: Shop,
  task: Appraising,
  trial: number,
  appraiserOf: (stall: Stall) => Appraiser,
): Pick<PriceTally, 'marks' | 'best'> {
  const { costs, parent, focus } = task.lists[trial]!;
  const stalls = shop.plan.budgets.map((budget) => ({
    market: shop.market(costs, budget),
    costs,
    budget,
  }));
  if (!stalls.every((stall): stall is Stall => stall.market !== null))
    return { marks: { [trial]: { merit: null } }, best: [] };

  const outlooks = stalls.map((stall, place) =>
    outlookOf(stall, appraiserOf(stall), task.leads[parent]?.[place]),
  );
  const merit = meritOf(outlooks, costs, shop.givenCosts) - lostChoice(shop, stalls);
  const demand = costs.map((_cost, ware) => mean(outlooks.map((one) => demandFor(ware, one))));
  return {
    marks: { [trial]: { merit, ...(focus !== undefined && { focus: focusOn(focus, outlooks) }) } },
    best: [{ trial, costs, merit, demand, leads: outlooks.map(({ leads }) => leads) }],
  };
}

function outlookOf({ market, costs, budget }: Stall, appraiser: Appraiser, start?: Leads): Outlook {
  const { mix, elite, leads, showings } = appraiser.appraise(start);
  const counts = mix.map(({ build }) => market.countsOf(build));
  const eliteCounts = elite.map((build) => market.countsOf(build));
  return {
    leads,
    popularity: costs.map(
      (cost, ware) => (costs.length * cost * mean(eliteCounts.map((team) => team[ware]!))) / budget,
    ),
    scores: showings.map((showing) => showing && showing.score),
    standings: standingsOf(showings, counts),
    spending: costs.map((cost, ware) =>
      sum(mix.map(({ share }, place) => (share * counts[place]![ware]! * cost) / budget)),
    ),
  };
}

function meritOf(outlooks: readonly Outlook[], costs: Costs, givenCosts: Costs): number {
  const credits = costs.map((_cost, ware) => {
    const each = outlooks.map(({ scores, standings }) =>
      creditOf(scores[ware] ?? 0, standings[ware]!),
    );
    // A class's first place is worth more than one at a further budget.
    return (Math.max(...each) + mean(each)) / 2;
  });
  const crowding = outlooks.map(({ spending }) =>
    Math.max(0, Math.max(...spending) - FAIR_SPENDING),
  );
  return (
    sum(credits) - COST_OF_CHANGE * distance(costs, givenCosts) - COST_OF_CROWDING * mean(crowding)
  );
}

/** In places: nearly all of them, where a single team is left of many. */
function lostChoice(shop: Shop, stalls: readonly Stall[]): number {
  const { givenCosts } = shop;
  const losses = stalls.map(({ market, budget }) => {
    const enough = TEAMS_PER_CLASS * givenCosts.length;
    if (market.size >= enough) return 0;
    return Math.max(0, 1 - market.size / Math.min(enough, shop.market(givenCosts, budget)!.size));
  });
  return givenCosts.length * mean(losses);
}

function demandFor(ware: number, { scores, standings, popularity }: Outlook): number {
  if (standings[ware] === 'FLOODS') return 1;
  const score = scores[ware] ?? 0;
  if (score < HOLDS_ITS_OWN) return Math.max(-1, 2 * (score - HOLDS_ITS_OWN) - 0.3);
  return clamp((popularity[ware]! - POPULAR) / 2, 0, 1);
}

function focusOn(ware: number, outlooks: readonly Outlook[]): Mark['focus'] {
  const creditIn = ({ scores, standings }: Outlook): number =>
    Number(standings[ware] === 'PLACED') + (scores[ware] ?? -1);
  const { scores, standings } = outlooks.toSorted((a, b) => creditIn(b) - creditIn(a))[0]!;
  return { score: scores[ware] ?? null, standing: standings[ware]!, places: placesIn(standings) };
}
