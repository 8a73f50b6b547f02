import { Baskets } from '../../../engine/baskets.js';
import type { Build } from '../../../engine/build-space.js';
import type { Random } from '../../../engine/random.js';
import { MAX_TEAM_SIZE } from './config.js';
import { greatestCommonDivisor } from './random-team.js';

export interface Spending {
  gold: number;
  exactGold: boolean;
  /** Without `exactGold`, a team that could afford another member may still leave this much. */
  maxUnspentGold: number;
}

/** The teams of one size and one cost, in coins. `upTo` also counts those of every earlier shelf. */
interface Shelf {
  members: number;
  coins: number;
  upTo: number;
}

/** The teams that some gold buys, as how many they have of each kind of member. */
export class Purse {
  private readonly coin: number;
  private readonly prices: number[];
  private readonly maxMembers: number;
  private readonly baskets: Baskets;
  private readonly shelves: Shelf[];

  constructor(
    private readonly costs: readonly number[],
    private readonly spending: Spending,
  ) {
    this.coin = costs.reduce(greatestCommonDivisor);
    this.prices = costs.map((cost) => cost / this.coin);
    this.maxMembers = Math.min(MAX_TEAM_SIZE, Math.floor(spending.gold / Math.min(...costs)));
    this.baskets = new Baskets(this.prices, this.maxMembers, Math.floor(spending.gold / this.coin));
    this.shelves = this.shelvesAfter(0, 0);
  }

  get size(): number {
    return this.shelves.at(-1)?.upTo ?? 0;
  }

  list(): number[][] {
    return this.shelves.flatMap(({ members, coins }) => this.baskets.list(members, coins));
  }

  draw(random: Random): number[] {
    return this.drawFrom(this.shelves, random);
  }

  /** Whether these members are a team as they stand. */
  buys(team: Build): boolean {
    return this.shelvesAround(team)[0]?.members === 0;
  }

  /** Whether these members are part of some team. */
  canComplete(kept: Build): boolean {
    return this.shelvesAround(kept).length > 0;
  }

  /** One of the teams that have these members, of which there must be some. */
  complete(kept: Build, random: Random): number[] {
    const added = this.drawFrom(this.shelvesAround(kept), random);
    return kept.map((count, kind) => count + added[kind]!);
  }

  private shelvesAround(kept: Build): Shelf[] {
    const members = kept.reduce((sum, count) => sum + count, 0);
    const coins = kept.reduce((sum, count, kind) => sum + count * this.prices[kind]!, 0);
    return this.shelvesAfter(members, coins);
  }

  private shelvesAfter(keptMembers: number, keptCoins: number): Shelf[] {
    const { gold, exactGold, maxUnspentGold } = this.spending;
    const unspent = Math.max(maxUnspentGold, Math.min(...this.costs) - 1);
    const shelves: Shelf[] = [];
    let upTo = 0;
    for (let size = Math.max(1, keptMembers); size <= this.maxMembers; size++) {
      // A full team cannot add a member, whatever it has left.
      const leastGold = exactGold ? gold : size === MAX_TEAM_SIZE ? 0 : gold - unspent;
      const members = size - keptMembers;
      const least = Math.max(0, Math.ceil(leastGold / this.coin) - keptCoins);
      for (let coins = least; (coins + keptCoins) * this.coin <= gold; coins++) {
        const count = this.baskets.count(members, coins);
        if (count > 0) shelves.push({ members, coins, upTo: (upTo += count) });
      }
    }
    return shelves;
  }

  private drawFrom(shelves: readonly Shelf[], random: Random): number[] {
    const wanted = random.fraction() * shelves.at(-1)!.upTo;
    let low = 0;
    for (let high = shelves.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (shelves[middle]!.upTo > wanted) high = middle;
      else low = middle + 1;
    }
    return this.baskets.draw(shelves[low]!.members, shelves[low]!.coins, random);
  }
}
