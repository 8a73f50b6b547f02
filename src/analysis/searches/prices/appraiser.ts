import type { Build, Market } from '../../../engine/build-space.js';
import { pick, type Random } from '../../../engine/random.js';
import { membersOf } from '../equilibrium/mix.js';
import { solveTable } from '../equilibrium/solve-table.js';
import type { Mix } from '../search-tally.js';
import { isCarried, MIN_SPENDING, type Showing } from './places.js';
import type { Costs } from './price-range.js';
import type { Leads, Scouted } from './price-tally.js';
import type { Sparring } from './sparring.js';

const CHALLENGERS = 200;
/** One challenger in this many is drawn by chance. The others vary a good team. */
const STRANGER_EVERY = 3;
/** Each heat's seeds, and who goes on: so many of all, and of each class. Care widens the early ones and lengthens the late. */
const EARLY_HEATS = [
  { seeds: 2, ofAll: 30, ofEach: 6 },
  { seeds: 8, ofAll: 10, ofEach: 3 },
];
const LATE_HEATS = [
  { seeds: 32, ofAll: 4, ofEach: 2 },
  { seeds: 96, ofAll: 3, ofEach: 2 },
];
/** For a pair in the pool, for one with a member of the mix, and for two members. */
const TABLE_SEEDS = { any: 8, oneMember: 32, twoMembers: 96 };
const SHOWING_SEEDS = 128;
const SEEDS_WITHOUT = 32;
/** A reply that scores more joins the pool. */
const BEATS_THE_MIX = 0.53;
/** A member of the mix is known to score a half. An outsider must lead it by more than luck. */
const MEMBERS_LEAD = 0.07;
const MAX_FIRST_POOL = 12;
const LEAST_ROUNDS = 4;
const LEAST_SHARE = 0.005;

export interface Stall {
  market: Market;
  costs: Costs;
  budget: number;
}

interface Runner {
  build: Build;
  score: number;
}

/** A quick look at one budget under one list of prices. It chooses, so it is never reported as measured. */
export class Appraiser {
  /** The better teams of the last race: many more than the mix has, so they show what is a bargain. */
  private elite: Build[] = [];

  constructor(
    private readonly stall: Stall,
    private readonly sparring: Sparring,
    private readonly random: Random,
    private readonly care: number,
  ) {}

  /** The double oracle in small, started from teams that did well at other prices. */
  appraise(leads?: Leads): {
    mix: Mix;
    elite: Build[];
    leads: Leads;
    showings: (Showing | null)[];
  } {
    const { stall, sparring, random } = this;
    const refitted = (builds: Build[] = []): Build[] =>
      builds.map((build) => stall.market.refit(build, random));
    const first = leads ? refitted(leads.mix) : this.extremes();
    const pool = sparring.distinct(first).slice(0, MAX_FIRST_POOL);
    let mix = this.solve(pool);
    let runners = this.race(mix, [...refitted(leads?.champions), ...this.extremes()]);
    for (let round = 0; round < LEAST_ROUNDS + 2 * this.care && !sparring.isSpent; round++) {
      const newcomers = runners
        .filter(({ build, score }) => score > BEATS_THE_MIX && !pool.includes(build))
        .slice(0, 3);
      if (newcomers.length === 0 && round > 0) break;
      pool.push(...buildsOf(newcomers));
      mix = this.solve(pool);
      runners = this.race(mix, [...buildsOf(runners), ...pool]);
    }

    const champions = this.championsAmong(runners, mix);
    const found = sparring.distinct(champions.filter((build) => build !== null));
    for (const build of found) if (!pool.includes(build)) sparring.forget(build);
    const showings = champions.map(
      (build, ware) =>
        build && {
          counts: stall.market.countsOf(build),
          score: sparring.against(build, mix, SHOWING_SEEDS * this.care),
          scoreWithout: this.scoreWithout(build, ware, mix),
        },
    );
    return { mix, elite: this.elite, leads: { mix: membersOf(mix), champions: found }, showings };
  }

  /** The best teams against a mix that is given. The second race looks among the kin of the first's. */
  scout(mix: Mix, leads: readonly Build[]): Scouted {
    const first = this.race(mix, [...leads, ...this.extremes()]);
    const runners = this.race(mix, buildsOf(first));
    return { champions: this.championsAmong(runners, mix), replies: buildsOf(runners).slice(0, 3) };
  }

  /** Chance seldom draws a team of one class. With these, each class that can have a team has one. */
  private extremes(): Build[] {
    return this.stall.costs.map((_cost, ware) => this.stall.market.mostOf(ware, this.random));
  }

  /** Solves the pool's table, and again after each closer look at the pairs that decide it. */
  private solve(pool: readonly Build[]): Mix {
    const { sparring, care } = this;
    const solved = (): Mix => {
      const shares = solveTable(
        pool.map((one) => pool.map((other) => sparring.score(one, other, TABLE_SEEDS.any))),
      );
      const mix = pool
        .map((build, place) => ({ build, share: shares[place]! }))
        .filter(({ share }) => share >= LEAST_SHARE)
        .sort((a, b) => b.share - a.share);
      const total = mix.reduce((sum, { share }) => sum + share, 0);
      return mix.map(({ build, share }) => ({ build, share: share / total }));
    };
    for (const member of membersOf(solved()))
      for (const other of pool) sparring.score(member, other, TABLE_SEEDS.oneMember * care);
    const members = membersOf(solved());
    for (const member of members)
      for (const other of members) sparring.score(member, other, TABLE_SEEDS.twoMembers * care);
    return solved();
  }

  /** Successive halving in which each class keeps its own best teams. Gives the last, best first. */
  private race(mix: Mix, leads: readonly Build[]): Runner[] {
    const { stall, sparring, random, care } = this;
    const { market } = stall;
    const members = sparring.distinct(membersOf(mix));
    const parents = [...members, ...leads];
    const challengers = Array.from({ length: CHALLENGERS * care }, (_none, place) =>
      place % STRANGER_EVERY === 0
        ? market.draw(random)
        : market.vary(pick(random, parents), random),
    );
    const heats = [
      ...EARLY_HEATS.map(({ seeds, ofAll, ofEach }) => ({
        seeds,
        ofAll: ofAll * care,
        ofEach: ofEach * care,
      })),
      ...LATE_HEATS.map((heat) => ({ ...heat, seeds: heat.seeds * care })),
    ];
    let runners = sparring
      .distinct([...parents, ...challengers])
      .map((build) => ({ build, score: 0, wares: this.waresOf(build) }));
    for (const { seeds, ofAll, ofEach } of heats) {
      for (const runner of runners) runner.score = sparring.against(runner.build, mix, seeds);
      const seen = stall.costs.map(() => 0);
      runners = runners
        .sort((a, b) => b.score - a.score)
        .filter(({ build, wares }, place) => {
          const leadsIn = wares.filter((ware) => seen[ware]!++ < ofEach);
          return place < ofAll || leadsIn.length > 0 || members.includes(build);
        });
      if (seeds === EARLY_HEATS.at(-1)!.seeds) this.elite = buildsOf(runners.slice(0, ofAll));
    }
    return runners;
  }

  /** For each class, the best team that does not merely carry it, or else the best. */
  private championsAmong(runners: readonly Runner[], mix: Mix): (Build | null)[] {
    const members = this.sparring.distinct(membersOf(mix));
    const worth = ({ build, score }: Runner): number =>
      score + (members.includes(build) ? MEMBERS_LEAD / Math.sqrt(this.care) : 0);
    const ranked = runners.toSorted((a, b) => worth(b) - worth(a));
    return this.stall.costs.map((_cost, ware) => {
      const teams = ranked.filter(({ build }) => this.waresOf(build).includes(ware));
      const needsIt = ({ build, score }: Runner): boolean =>
        !isCarried({ score, scoreWithout: this.scoreWithout(build, ware, mix) });
      return (teams.find(needsIt) ?? teams[0])?.build ?? null;
    });
  }

  private scoreWithout(build: Build, ware: number, mix: Mix): number {
    const rest = this.stall.market.without(build, ware);
    return rest ? this.sparring.against(rest, mix, SEEDS_WITHOUT * this.care) : 0;
  }

  /** The classes that a team has as more than a token. */
  private waresOf(build: Build): number[] {
    const { market, costs, budget } = this.stall;
    return market
      .countsOf(build)
      .flatMap((count, ware) => ((count * costs[ware]!) / budget >= MIN_SPENDING ? ware : []));
  }
}

function buildsOf(runners: readonly Runner[]): Build[] {
  return runners.map(({ build }) => build);
}
