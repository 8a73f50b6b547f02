import { estimateOf, type Estimate } from './estimate.js';

/** Whole numbers from 0. The sums are in decimal digits, so that they stay exact in any order. */
export interface Amounts {
  count: number;
  least: number;
  greatest: number;
  sum: string;
  sumOfSquares: string;
}

export function mergeAmounts(one: Amounts | undefined, other: Amounts): Amounts {
  if (!one) return other;
  return {
    count: one.count + other.count,
    least: Math.min(one.least, other.least),
    greatest: Math.max(one.greatest, other.greatest),
    sum: String(BigInt(one.sum) + BigInt(other.sum)),
    sumOfSquares: String(BigInt(one.sumOfSquares) + BigInt(other.sumOfSquares)),
  };
}

/** Collects amounts in plain numbers for as long as those are exact, since BigInt is slow. */
export class AmountCollector {
  private count = 0;
  private least = Infinity;
  private greatest = 0;
  private sum = 0;
  private sumOfSquares = 0;
  private carriedSum = 0n;
  private carriedSquares = 0n;

  add(amount: number): void {
    this.count++;
    if (amount < this.least) this.least = amount;
    if (amount > this.greatest) this.greatest = amount;
    const sumOfSquares = this.sumOfSquares + amount * amount;
    if (sumOfSquares <= Number.MAX_SAFE_INTEGER) {
      this.sum += amount;
      this.sumOfSquares = sumOfSquares;
    } else {
      this.carry(BigInt(amount));
    }
  }

  /** At least one must have been added. */
  amounts(): Amounts {
    this.carry(0n);
    const { count, least, greatest, carriedSum, carriedSquares } = this;
    return { count, least, greatest, sum: `${carriedSum}`, sumOfSquares: `${carriedSquares}` };
  }

  private carry(amount: bigint): void {
    this.carriedSum += BigInt(this.sum) + amount;
    this.carriedSquares += BigInt(this.sumOfSquares) + amount * amount;
    this.sum = 0;
    this.sumOfSquares = 0;
  }
}

/**
 * The mean, with the interval of a rate whose 0 and 1 are the least and the greatest amount. If all
 * agree, nothing tells how far off another could be, so 0 and the next number stand in for those.
 */
export function meanOf(amounts: Amounts): Estimate {
  const { count } = amounts;
  const doAgree = amounts.least === amounts.greatest;
  const least = doAgree ? 0 : amounts.least;
  const range = amounts.greatest - least + Number(doAgree);

  const [sum, floor] = [BigInt(amounts.sum), BigInt(least)];
  const above = sum - BigInt(count) * floor;
  const squaresAbove = BigInt(amounts.sumOfSquares) - (sum + above) * floor;
  const { low, high } = estimateOf({
    count,
    sum: Number(above) / range,
    sumOfSquares: Number(squaresAbove) / (range * range),
  });
  const estimate = Number(sum) / count;
  return {
    estimate,
    low: Math.min(estimate, least + low * range),
    high: Math.max(estimate, least + high * range),
  };
}
