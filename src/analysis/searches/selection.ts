import { keyOf, type Build, type BuildSpace } from '../../engine/build-space.js';
import { SeededRandom, shuffle, type Random } from '../../engine/random.js';
import type { Budget } from './budget.js';
import { race } from './race.js';
import { fieldSizeOf, spaceOf, type SearchSpec } from './search-spec.js';
import type { Step } from './search-tally.js';

export const MAX_LISTED = 50_000;
const MAX_SAMPLED = 2000;
/** The seeds that a build gets before it can be dropped. */
const FIRST_SEEDS = 4;
const SEEDS_PER_SAMPLED_BUILD = 12;
const MAX_GENERATIONS = 12;
const SEEDS_PER_GENERATION = 400;
const MAX_VARIATIONS = 200;
const SEEDS_PER_VARIATION = 24;
const MIN_LEADERS = 4;
const COUNTERS = 3;
const MAX_CHALLENGERS = 1000;

export interface Selection {
  finalists: Build[];
  candidates: number;
  exhaustive: boolean;
}

/** Finds the builds to rank. Nothing that it measures is reported, since choosing biases it. */
export function* select(spec: SearchSpec, budget: Budget, seeds: number): Step<Selection> {
  const space = spaceOf(spec);
  const fieldSize = fieldSizeOf(spec);
  const random = new SeededRandom(budget.freshSeed());
  const keep = Math.max(MIN_LEADERS, spec.top);
  function* best(builds: Build[], raceSeeds: number, firstSeeds = FIRST_SEEDS): Step<Build[]> {
    const plan = { seeds: raceSeeds, firstSeeds, fieldSize, keep };
    return (yield* race(budget, [{ builds, rival: null }], plan))[0]!;
  }
  const canTryAll = (seedsEach: number): boolean =>
    space.size <= MAX_LISTED && space.size * seedsEach <= seeds / 2;

  const seedsToMeetAll = Math.max(FIRST_SEEDS, fieldSize);
  if (canTryAll(seedsToMeetAll)) {
    const leaders = yield* best(sample(space, space.size, random), seeds, seedsToMeetAll);
    // Opponents with shares are drawn by chance, so a build may have missed one.
    return {
      finalists: leaders.slice(0, spec.top),
      candidates: space.size,
      exhaustive: !spec.shares,
    };
  }

  const triesAll = canTryAll(FIRST_SEEDS);
  const openingSeeds = seeds * (triesAll ? 0.8 : 0.4);
  const sampled = Math.max(keep, Math.min(MAX_SAMPLED, openingSeeds / SEEDS_PER_SAMPLED_BUILD));
  const opening = sample(space, triesAll ? space.size : sampled, random);
  const tried = new Set(triesAll ? [] : opening.map(keyOf));
  let leaders = yield* best(opening, openingSeeds);

  // Where every build was tried, this gives a second chance to one that had a bad start.
  const generations = triesAll
    ? 1
    : Math.min(MAX_GENERATIONS, Math.ceil((seeds - openingSeeds) / SEEDS_PER_GENERATION));
  const seedsEach = (seeds - openingSeeds) / generations;
  for (let generation = 0; generation < generations; generation++) {
    const wanted = Math.min(MAX_VARIATIONS, seedsEach / SEEDS_PER_VARIATION);
    const builds = grow(leaders, leaders.length + wanted, (attempt) =>
      space.vary(leaders[attempt % leaders.length]!, random),
    );
    for (const build of builds) tried.add(keyOf(build));
    leaders = yield* best(builds, seedsEach, 1);
  }
  return {
    finalists: leaders.slice(0, spec.top),
    candidates: triesAll ? space.size : tried.size,
    exhaustive: false,
  };
}

/** For each finalist, the few builds that did best against it: other finalists, kin or strangers. */
export function* findCounters(
  spec: SearchSpec,
  budget: Budget,
  finalists: Build[],
  allSeeds: number,
): Step<Build[][]> {
  const space = spaceOf(spec);
  if (space.size === 1) return [finalists];
  const random = new SeededRandom(budget.freshSeed());
  const seeds = allSeeds / finalists.length;
  const wanted = Math.max(COUNTERS + 1, Math.min(MAX_CHALLENGERS, seeds / (2 * FIRST_SEEDS)));
  const races = finalists.map((rival) => {
    const challengers =
      space.size <= wanted
        ? space.list()
        : grow(finalists, wanted, (attempt) =>
            attempt % 2 === 0
              ? space.draw(random)
              : space.vary(finalists[(attempt >> 1) % finalists.length]!, random),
          );
    return { rival, builds: challengers.filter((build) => keyOf(build) !== keyOf(rival)) };
  });
  return yield* race(budget, races, { seeds, firstSeeds: 1, fieldSize: 1, keep: COUNTERS });
}

/** In no order, since a tie goes to the earlier build. */
function sample(space: BuildSpace, wanted: number, random: Random): Build[] {
  return wanted >= space.size
    ? shuffle(random, [...space.list()])
    : grow([], wanted, () => space.draw(random));
}

/** Adds distinct builds until there are enough, or new ones are too hard to come by. */
export function grow(start: Build[], wanted: number, next: (attempt: number) => Build): Build[] {
  const builds = new Map(start.map((build) => [keyOf(build), build]));
  for (let attempt = 0; builds.size < wanted && attempt < 10 * wanted; attempt++) {
    const build = next(attempt);
    builds.set(keyOf(build), build);
  }
  return [...builds.values()];
}
