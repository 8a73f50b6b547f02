import { hashOf, withDigit, withDigits, type SeedHash } from './seed-hash.js';

/** The only source of chance that rules may use. Tests script it; play seeds it. */
export interface Random {
  /** A whole number from 0 to `count` − 1. */
  below(count: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

const TWO_TO_THE_32 = 0x1_0000_0000;
/** Half a word times this still fits a signed word. */
const MAX_SMALL_COUNT = 0x7fff;
const WARM_UP_DRAWS = 12;

/** The sfc32 generator: 128 bits of state and 32-bit integer maths, the same in every JS engine. */
export class SeededRandom implements Random {
  private a: number;
  private b: number;
  private c: number;
  private counter: number;

  constructor(seed: string | SeedHash) {
    const { a, b, c, length } = typeof seed === 'string' ? hashOf(seed) : seed;
    this.a = a;
    this.b = b;
    this.c = c;
    this.counter = length;
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) this.next();
  }

  below(count: number): number {
    if (count > MAX_SMALL_COUNT) return Math.floor(this.fraction() * count);
    // The same number, multiplied in halves: a detour through floating point is slow.
    const word = this.next();
    return (Math.imul(word >>> 16, count) + (Math.imul(word & 0xffff, count) >> 16)) >> 16;
  }

  fraction(): number {
    return (this.next() >>> 0) / TWO_TO_THE_32;
  }

  /** The generator's whole state: two runs that drew alike have equal snapshots. */
  snapshot(): number[] {
    return [this.a, this.b, this.c, this.counter];
  }

  private next(): number {
    const { a, b, c, counter } = this;
    const output = (((a + b) | 0) + counter) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + output) | 0;
    this.counter = (counter + 1) | 0;
    return output;
  }
}

/** The seed of an independent stream under a root seed, such as trial 17 or a random side. */
export function deriveSeed(rootSeed: string, label: string | number): string {
  return `${rootSeed}/${label}`;
}

/** Gives trial n the generator of `deriveSeed(rootSeed, n)`, without spelling that seed out. */
export function trialRandoms(rootSeed: string): (trial: number) => SeededRandom {
  const root = hashOf(deriveSeed(rootSeed, ''));
  // Ten trials in a row share all but their last digit.
  let stem = root;
  let firstOfTen = 0;
  return (trial) => {
    const digit = trial % 10;
    if (trial - digit !== firstOfTen) {
      firstOfTen = trial - digit;
      stem = withDigits(root, firstOfTen / 10);
    }
    return new SeededRandom(withDigit(stem, digit));
  };
}

/** One of the items, each as likely as the next. Always draws once, even from a single item. */
export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.below(items.length)]!;
}

/** True with the given probability. Always draws once. */
export function chance(random: Random, probability: number): boolean {
  return random.fraction() < probability;
}

/** A number from `min` up to `max`. */
export function between(random: Random, min: number, max: number): number {
  return min + random.fraction() * (max - min);
}

/** Puts the items in a random order, in place. Draws once for each item but the last. */
export function shuffle<Item>(random: Random, items: Item[]): Item[] {
  for (let place = 0; place < items.length - 1; place++) {
    const other = place + random.below(items.length - place);
    [items[place], items[other]] = [items[other]!, items[place]!];
  }
  return items;
}
