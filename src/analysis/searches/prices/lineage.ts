import { chance, pick, type Random } from '../../../engine/random.js';
import { crossed, dearer, moved, tyrantOf } from './moves.js';
import { sum } from './places.js';
import type { Costs } from './price-range.js';
import type { Appraisal, Candidate, PriceTally } from './price-tally.js';
import type { Shop } from './shop.js';

const KEPT = 8;
const PARENTS = 3;
const CHANCE_OF_CROSSING = 0.15;
/** A leader is appraised so often, so that luck does not keep it on top. */
const LEADERS_LOOKS = 3;
/** A list that was kept for its merit was probably lucky by about this much, in its first look. */
const LUCK = 0.3;

interface Contender extends Appraisal {
  merits: number[];
}

export interface Brood {
  lists: Candidate[];
  parents: readonly Appraisal[];
}

/** Lists of prices that descend from each other, of which the best are kept. */
export class Lineage {
  /** Best first. */
  contenders: Contender[] = [];
  /** The classes that have been tried at every higher cost. */
  private readonly raised = new Set<number>();

  constructor(
    private readonly shop: Shop,
    private readonly start: Appraisal,
    private readonly random: Random,
  ) {}

  get merit(): number {
    return this.contenders[0] ? meritOf(this.contenders[0]) : -Number.MAX_VALUE;
  }

  /** About so many lists that have not been tried. `left` is the share of the search still to come. */
  breed(size: number, left: number, tried: Set<string>): Brood {
    const { shop, random, contenders } = this;
    const parents = contenders.length > 0 ? contenders.slice(0, PARENTS) : [this.start];
    const lists: Candidate[] = [];
    const add = (costs: Costs, parent: number): void => {
      if (!tried.has(costs.join())) lists.push({ costs, parent });
      tried.add(costs.join());
    };

    add(this.start.costs, 0);
    const tyrant = tyrantOf(parents[0]!);
    if (tyrant !== null && !this.raised.has(tyrant)) {
      this.raised.add(tyrant);
      for (const costs of dearer(parents[0]!, tyrant, shop)) add(costs, 0);
    }
    for (let attempt = 0; lists.length < size && attempt < 20 * size; attempt++) {
      const place = Math.floor(random.fraction() * random.fraction() * parents.length);
      const parent = parents[place]!;
      if (contenders.length > 1 && chance(random, CHANCE_OF_CROSSING))
        add(crossed(parent.costs, pick(random, contenders).costs, random), place);
      else add(moved(parent, shop, left, random), place);
    }
    const [leader] = contenders;
    if (leader && leader.merits.length < LEADERS_LOOKS)
      lists.push({ costs: leader.costs, parent: 0 });
    return { lists, parents };
  }

  /** Takes in the best of a brood, and a further merit for a list that was there already. */
  learn({ lists }: Brood, { marks, best }: Pick<PriceTally, 'marks' | 'best'>): void {
    const known = new Map(this.contenders.map((one) => [one.costs.join(), one]));
    lists.forEach(({ costs }, trial) => known.get(costs.join())?.merits.push(marks[trial]!.merit!));
    const fresh = best.filter(({ costs }) => !known.has(costs.join()));
    this.contenders = [...this.contenders, ...fresh.map((one) => ({ ...one, merits: [one.merit] }))]
      .sort((a, b) => meritOf(b) - meritOf(a))
      .slice(0, KEPT);
  }
}

function meritOf({ merits }: Contender): number {
  return (sum(merits) - LUCK) / merits.length;
}
