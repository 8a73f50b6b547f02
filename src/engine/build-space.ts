import type { Random } from './random.js';

/** A team or bot in the short form of its space. Two that play alike have the same numbers. */
export type Blueprint = readonly number[];

/** Something that builds may share, such as the class "MAGE" or a range of 3. */
export interface Trait {
  parameter: string;
  value: string | number;
  name: string;
}

/** Everything that a search may choose from. It is never empty. */
export interface BuildSpace<Squad = object> {
  /** Rounded beyond 2⁵³. */
  size: number;
  /** Every build, always in the same order. Only for a space that is small enough. */
  list(): readonly Blueprint[];
  /** Each build is as likely as the next. */
  draw(random: Random): Blueprint;
  /** A build that is much like this one, and sometimes the same. */
  vary(build: Blueprint, random: Random): Blueprint;
  /** The game's own part of a lineup. */
  squadOf(build: Blueprint): Squad;
  /** JSON that can be sent as a side. */
  entrantOf(build: Blueprint): object;
  /** Such as "Fighter ×4 + Mage". */
  describe(build: Blueprint): string;
  traitsOf(build: Blueprint): Trait[];
  /** For a game with an arena. */
  mixer?: Mixer<Squad>;
}

export interface Mixer<Squad = object> {
  blueprintOf(squad: Squad): Blueprint;
  /** The legal builds that are made of the parents' values, from the highest total worth down. */
  mixes(parents: readonly Blueprint[], worthOf: (trait: Trait) => number): Blueprint[];
}

export function keyOf(build: Blueprint): string {
  return build.join();
}

/** Such as "Fighter ×4 + Mage", from how many there are of each name. */
export function describeCounts(names: readonly string[], counts: Blueprint): string {
  return names
    .flatMap((name, kind) => {
      const count = counts[kind]!;
      return count === 0 ? [] : count === 1 ? name : `${name} ×${count}`;
    })
    .join(' + ');
}

/** Each item, as many times as it is counted. */
export function spellOut<Item>(items: readonly Item[], counts: Blueprint): Item[] {
  const spelt: Item[] = [];
  items.forEach((item, kind) => {
    for (let copy = 0; copy < counts[kind]!; copy++) spelt.push(item);
  });
  return spelt;
}
