import { clamp } from '../../../engine/geometry.js';
import { SeededRandom } from '../../../engine/random.js';
import type { Budget } from '../budget.js';
import type { Step } from '../search-tally.js';
import { Lineage, type Brood } from './lineage.js';
import { nearestCost, type Costs } from './price-range.js';
import type {
  Appraisal,
  Appraising,
  Candidate,
  Leads,
  PriceTally,
  Scouting,
} from './price-tally.js';
import type { Shop } from './shop.js';

/** These bound what is stored. */
const MAX_GENERATIONS = 40;
const MAX_LINEAGES = 4;
const GENERATION_SIZE = { min: 3, max: 32 };
const APPRAISALS_PER_LINEAGE = 90;
/** Once these shares of the search are left, the worse half of the lineages ends. */
const CULLS = [0.55, 0.25];
const MAX_FINALISTS = 10;
/** Of the effort that is left for choosing. */
const FINAL_SHARE = 0.18;
const MAX_CARE = 4;
/** More effort than this many appraisals goes into care, and not into more lists. */
const APPRAISALS_PER_CARE = 900;

export interface Offer {
  costs: Costs;
  /** By budget. */
  leads: Leads[];
}

/** Plays trials that count their own matches. */
export function* playPriceTasks(
  { spec }: Shop,
  budget: Budget,
  tasks: (Appraising | Scouting)[],
): Step<PriceTally[]> {
  const series = tasks.map((task) => ({
    task,
    from: 0,
    count: task.kind === 'appraising' ? task.lists.length : 1,
  }));
  const tallies = yield { series, progress: Math.min(0.99, budget.matches / spec.trials) };
  return tallies.map(({ prices = { matches: 0, marks: {}, best: [] } }) => {
    budget.matches += prices.matches;
    return prices;
  });
}

/** Looks for better prices: an evolutionary search whose moves follow supply and demand. */
export class Haggle {
  /** The matches of one appraisal with the least care. */
  unit = 1;
  private readonly tried = new Set<string>();

  constructor(
    private readonly shop: Shop,
    private readonly budget: Budget,
  ) {}

  get listsTried(): number {
    return this.tried.size;
  }

  /** Gives the given prices, and the best within the range. That is null if none buys a team. */
  *run(matches: number): Step<{ given: Offer; best: Offer | null }> {
    const { plan, givenCosts } = this.shop;
    const opening = yield* this.appraise([{ costs: givenCosts, parent: 0 }], [], 1);
    const given = opening.best[0]!;
    this.unit = Math.max(1, opening.matches);
    const leaders = yield* this.evolve(given, (1 - FINAL_SHARE) * matches);

    // A change has to earn its keep, so the given prices take part if they may be proposed.
    const isAllowed = givenCosts.every((cost) => cost === nearestCost(plan, cost));
    const best = yield* this.final(
      isAllowed ? [given, ...leaders] : leaders,
      FINAL_SHARE * matches,
    );
    return { given, best };
  }

  /** What the lists that start from these parents' teams are worth. */
  *appraise(lists: Candidate[], parents: readonly Offer[], care: number): Step<PriceTally> {
    for (const { costs } of lists) this.tried.add(costs.join());
    const [tally] = yield* playPriceTasks(this.shop, this.budget, [
      this.taskOf(lists, parents, care),
    ]);
    return tally!;
  }

  private taskOf(lists: Candidate[], parents: readonly Offer[], care: number): Appraising {
    const leads = parents.map((parent) => parent.leads);
    return { kind: 'appraising', seed: this.budget.freshSeed(), lists, leads, care };
  }

  /** One lineage soon settles on the first good list that it meets, so several start apart. */
  private *evolve(given: Appraisal, matches: number): Step<Offer[]> {
    const { budget, shop } = this;
    const care = clamp(Math.floor(matches / this.unit / APPRAISALS_PER_CARE), 1, MAX_CARE);
    const affordable = matches / this.unit / care;
    const size = clamp(
      Math.round(0.7 * Math.sqrt(affordable)),
      GENERATION_SIZE.min,
      GENERATION_SIZE.max,
    );
    const count = clamp(Math.floor(affordable / APPRAISALS_PER_LINEAGE), 1, MAX_LINEAGES);
    const random = new SeededRandom(budget.freshSeed());
    const start = { ...given, costs: given.costs.map((cost) => nearestCost(shop.plan, cost)) };
    const all = Array.from({ length: count }, () => new Lineage(shop, start, random));
    const bestFirst = (a: Lineage, b: Lineage): number => b.merit - a.merit;

    let living = all;
    for (
      let generation = 0;
      generation < MAX_GENERATIONS && budget.matches < matches;
      generation++
    ) {
      const left = 1 - Math.max(generation / MAX_GENERATIONS, budget.matches / matches);
      const culls = CULLS.filter((share) => left < share).length;
      living = living.toSorted(bestFirst).slice(0, Math.max(1, count >> culls));
      const broods = living.map((one): Brood =>
        one.breed(Math.ceil(size / living.length), left, this.tried),
      );
      if (broods.every(({ lists }) => lists.length === 0)) break;
      const tasks = broods.map(({ lists, parents }) => this.taskOf(lists, parents, care));
      const tallies = yield* playPriceTasks(shop, budget, tasks);
      living.forEach((one, place) => one.learn(broods[place]!, tallies[place]!));
    }
    const [first, ...others] = all.toSorted(bestFirst).map(({ contenders }) => contenders);
    return [...first!.slice(0, 3), ...others.flatMap((one) => one.slice(0, 1)), ...first!.slice(3)];
  }

  /** Two closer looks: at the leaders, and then at the best few of them. */
  private *final(offers: Offer[], matches: number): Step<Offer | null> {
    const affordable = matches / this.unit;
    const size = clamp(Math.floor(affordable / 6), 3, MAX_FINALISTS);
    const entered = offers.slice(0, size);
    let finalists: Offer[] = [...new Map(entered.map((one) => [one.costs.join(), one])).values()];
    for (let round = 0; round < (affordable < 12 ? 1 : 2) && finalists.length > 1; round++) {
      const care = clamp(Math.floor(affordable / 2 / finalists.length), 1, 2 * MAX_CARE);
      finalists = (yield* this.appraise(finalists.map(asCandidate), finalists, care)).best;
    }
    return finalists[0] ?? null;
  }
}

function asCandidate({ costs }: Offer, parent: number): Candidate {
  return { costs, parent };
}
