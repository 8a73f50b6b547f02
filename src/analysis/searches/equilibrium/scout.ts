import type { Build, BuildSpace } from '../../../engine/build-space.js';
import { SeededRandom, shuffle, type Random } from '../../../engine/random.js';
import type { Budget } from '../budget.js';
import { race } from '../race.js';
import type { Mix, Step } from '../search-tally.js';
import { grow, MAX_LISTED } from '../selection.js';
import { knownKeyOf } from './build-keys.js';

/** On average, over all the rounds of a race. */
const SEEDS_PER_CHALLENGER = 4;
const KIN_SHARE = 1 / 3;
/** These bound what is stored, and the time that each phase takes to run the study again. */
const MAX_DEALT = 3000;
const MAX_DRAWN = 300;
const MAX_KIN = 300;
/** Finding the specialists takes a look at every build. */
const MAX_SIFTED = 5000;

export interface Hunt {
  rival: Mix;
  seeds: number;
  keep: number;
  /** These take part, and so do variations of them. */
  leads: readonly Build[];
  /** These take no part. */
  barred?: readonly Build[];
}

/** Looks through a space for the builds that do best against a mix. */
export class Scout {
  /** The key of each build that has raced. */
  readonly tried = new Set<string>();
  private readonly random: Random;
  /** A space that can be listed is dealt like cards, so that every build gets its turn. */
  private readonly deck: Build[] | null;
  /** They take part in every hunt. */
  private readonly specialists: Build[];
  private dealt = 0;

  constructor(
    private readonly space: BuildSpace,
    private readonly budget: Budget,
  ) {
    this.random = new SeededRandom(budget.freshSeed());
    this.deck = space.size <= MAX_LISTED ? shuffle(this.random, [...space.list()]) : null;
    this.specialists = space.size <= MAX_SIFTED ? specialistsOf(space) : [];
  }

  /** Races the leads, their kin and some strangers. Gives the best, best first. */
  *hunt({ rival, seeds, keep, leads, barred = [] }: Hunt): Step<Build[]> {
    const wanted = Math.max(keep + barred.length, seeds / SEEDS_PER_CHALLENGER);
    const barredKeys = new Set(barred.map(knownKeyOf));
    const builds = distinct([
      ...this.challengers(leads, wanted),
      ...this.specialists.slice(0, wanted / 2),
    ]).filter((build) => {
      const key = knownKeyOf(build);
      this.tried.add(key);
      return !barredKeys.has(key);
    });
    if (builds.length <= keep) return builds;
    const plan = { seeds, firstSeeds: 1, fieldSize: 1, keep };
    return (yield* race(this.budget, [{ builds, rival }], plan))[0]!;
  }

  /** About so many builds that are drawn by chance, or all that there are. */
  strangers(wanted: number): Build[] {
    return distinct(this.challengers([], wanted));
  }

  /** The leads come first, and so win a tie. A build may come twice. */
  private challengers(leads: readonly Build[], wanted: number): Build[] {
    const { space, deck, random } = this;
    if (deck && deck.length <= Math.min(wanted, MAX_DEALT)) return [...leads, ...deck];
    const kin = leads.length === 0 ? 0 : Math.min(MAX_KIN, KIN_SHARE * wanted);
    // The earlier a lead, the more kin it gets.
    const family = grow([...leads], leads.length + kin, () =>
      space.vary(leads[random.below(1 + random.below(leads.length))]!, random),
    );
    // Once all have had their turn, what was missed is most likely near the leads.
    const most = deck && this.dealt < deck.length ? MAX_DEALT : MAX_DRAWN;
    const strangers = Array.from({ length: Math.min(most, wanted - kin) }, () =>
      deck ? deck[this.dealt++ % deck.length]! : space.draw(random),
    );
    return [...family, ...strangers];
  }
}

export function distinct(builds: readonly Build[]): Build[] {
  return [...new Map(builds.map((build) => [knownKeyOf(build), build])).values()];
}

/** Teams of one class or role. They are often best, and chance or small steps seldom lead to them. */
function specialistsOf(space: BuildSpace): Build[] {
  return space.list().filter((build) => space.traitsOf(build).length === 1);
}
