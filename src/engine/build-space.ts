import type { Fields } from './input/fields.js';
import type { Random } from './random.js';

/** A team or bot in the short form of its space. Two that play alike have the same numbers. */
export type Build = readonly number[];

/** Something that builds may share, such as the class "MAGE" or a range of 3. */
export interface Trait {
  parameter: string;
  value: string | number;
  name: string;
}

/** Everything that a search may choose from. It is never empty. */
export interface BuildSpace<Lineup = object> {
  /** Rounded beyond 2⁵³. */
  size: number;
  /** Every build, always in the same order. Only for a space that is small enough. */
  list(): readonly Build[];
  /** Each build is as likely as the next. */
  draw(random: Random): Build;
  /** A build that is much like this one, and sometimes the same. */
  vary(build: Build, random: Random): Build;
  lineupOf(build: Build): Lineup;
  /** JSON that can be sent as a side. */
  entrantOf(build: Build): object;
  /** Such as "Fighter ×4 + Mage". */
  describe(build: Build): string;
  traitsOf(build: Build): Trait[];
}

/** Something that builds are bought from, such as a class. */
export interface Ware {
  key: string;
  name: string;
  cost: number;
}

/** The builds that one budget buys at one list of prices. A ware goes by its place in that list. */
export interface Market<Lineup = object> extends BuildSpace<Lineup> {
  /** How many it has of each ware. */
  countsOf(build: Build): number[];
  /** A build of this market that keeps much of one that was bought at other prices. */
  refit(build: Build, random: Random): Build;
  /** A build with as many of the ware as any has. */
  mostOf(ware: number, random: Random): Build;
  /** What is left without the ware, which the market need not sell. Null if that is nobody. */
  without(build: Build, ware: number): Build | null;
}

/** What a game adds so that its prices can be searched. A price never changes how a build plays. */
export interface Pricing<Scope = object, Rules = object> {
  /** The rule that sets the budget, which is `usual` where a search names none. */
  budget: { rule: string; usual: number };
  /** The rule that lists the wares. */
  waresRule: string;
  waresOf(scope: Scope): Ware[];
  /** Null if the budget buys no build. A build means the same lineup in every market of a scope. */
  market(scope: Scope, costs: readonly number[], budget: number): Market | null;
  /** A caller's rules with these costs laid over them. Refuses rules that have no room for them. */
  withCosts(rules: Rules, wares: readonly Ware[]): Rules;
}

/** What a game adds so that it can be searched. Its `scope` is JSON, which threads make the space from. */
export interface SearchSupport<Scope = object, Options = object, Terms = unknown, Lineup = object> {
  /** The matches that give a good answer in a minute or two on a small machine. */
  defaultTrials: number;
  /** The game's own fields in a search's input. */
  fields?: Fields;
  /** The field to blame if the space's builds cannot play, where that is not `rules`. */
  faultPath?: string;
  /** Refuses options that would leave the space empty. */
  scope(options: Options, terms: Terms, opponents: Lineup[]): Scope;
  space(scope: Scope): BuildSpace<Lineup>;
  pricing?: Pricing<Scope>;
}

export function keyOf(build: Build): string {
  return build.join();
}

/** Such as "Fighter ×4 + Mage", from how many there are of each name. */
export function describeCounts(names: readonly string[], counts: Build): string {
  return names
    .flatMap((name, kind) => {
      const count = counts[kind]!;
      return count === 0 ? [] : count === 1 ? name : `${name} ×${count}`;
    })
    .join(' + ');
}

/** Each item, as many times as it is counted. */
export function spellOut<Item>(items: readonly Item[], counts: Build): Item[] {
  const spelt: Item[] = [];
  items.forEach((item, kind) => {
    for (let copy = 0; copy < counts[kind]!; copy++) spelt.push(item);
  });
  return spelt;
}
