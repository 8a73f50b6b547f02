/** The only source of chance that rules may use. Tests script it; play seeds it. */
export interface Random {
  /** A whole number from 0 to `count` − 1. */
  below(count: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

const TWO_TO_THE_32 = 0x1_0000_0000;
const WARM_UP_DRAWS = 12;

/** The sfc32 generator: 128 bits of state and 32-bit integer maths, the same in every JS engine. */
export class SeededRandom implements Random {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(seed: string) {
    let a = 0x6a09e667;
    let b = 0x3c6ef372;
    let c = 0x510e527f;
    for (let index = 0; index < seed.length; index++) {
      const unit = seed.charCodeAt(index);
      a = scramble(a ^ unit);
      b = scramble(b + a);
      c = scramble(c ^ b);
    }
    this.a = a;
    this.b = b;
    this.c = c;
    this.counter = seed.length;
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) this.next();
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count);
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

/** A bijection on 32 bits in which every input bit reaches every output bit. */
function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** The seed of an independent stream under a root seed, such as trial 17 or a random side. */
export function deriveSeed(rootSeed: string, label: string | number): string {
  return `${rootSeed}/${label}`;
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
