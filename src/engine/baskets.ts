import type { Random } from './random.js';

/**
 * Counts, lists and draws the ways to buy so many items for a sum, where order does not matter.
 * A basket is how many it holds of each kind. Prices are whole numbers from 1.
 */
export class Baskets {
  private readonly ways: Float64Array[];

  constructor(
    private readonly prices: readonly number[],
    maxItems: number,
    maxSum: number,
  ) {
    this.ways = Array.from({ length: maxItems + 1 }, () => new Float64Array(maxSum + 1));
    this.ways[0]![0] = 1;
    for (const price of prices) {
      for (let items = 1; items <= maxItems; items++) {
        const row = this.ways[items]!;
        const fewer = this.ways[items - 1]!;
        for (let sum = price; sum <= maxSum; sum++) row[sum]! += fewer[sum - price]!;
      }
    }
  }

  count(items: number, sum: number): number {
    return sum < 0 ? 0 : this.ways[items]![sum]!;
  }

  list(items: number, sum: number): number[][] {
    const found: number[][] = [];
    const basket = this.prices.map(() => 0);
    const fill = (kind: number, itemsLeft: number, sumLeft: number): void => {
      if (this.count(itemsLeft, sumLeft) === 0) return;
      if (itemsLeft === 0) found.push([...basket]);
      else if (kind < basket.length) {
        basket[kind]!++;
        fill(kind, itemsLeft - 1, sumLeft - this.prices[kind]!);
        basket[kind]!--;
        fill(kind + 1, itemsLeft, sumLeft);
      }
    };
    fill(0, items, sum);
    return found;
  }

  /** One of the baskets, of which there must be some, each as likely as the next. */
  draw(items: number, sum: number, random: Random): number[] {
    const basket = this.prices.map(() => 0);
    while (items > 0) {
      const { kind, copies } = this.drawHandful(items, sum, random);
      basket[kind]! += copies;
      items -= copies;
      sum -= copies * this.prices[kind]!;
    }
    return basket;
  }

  /**
   * Nijenhuis and Wilf's method: a basket of n items can be split in exactly n ways into some copies
   * of one kind and a rest, so weighting each handful by its number of rests favours no basket.
   */
  private drawHandful(
    items: number,
    sum: number,
    random: Random,
  ): { kind: number; copies: number } {
    let toSkip = random.fraction() * items * this.count(items, sum);
    const handful = { kind: 0, copies: 0 };
    for (let copies = 1; copies <= items && toSkip >= 0; copies++) {
      for (let kind = 0; kind < this.prices.length && toSkip >= 0; kind++) {
        const rests = this.count(items - copies, sum - copies * this.prices[kind]!);
        if (rests === 0) continue;
        toSkip -= rests;
        handful.kind = kind;
        handful.copies = copies;
      }
    }
    return handful;
  }
}
