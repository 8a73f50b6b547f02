import type { Build } from '../../engine/build-space.js';
import { deriveSeed } from '../../engine/random.js';
import { inGroups } from '../../platform/in-groups.js';
import type { Series } from '../studies/study.js';
import { wholeRounds, type Budget } from './budget.js';
import type { Heat, Mix, Step } from './search-tally.js';

/** One in this many goes on to the next round. */
const CUT = 3;
/** Builds are tallied in groups, which keeps a round of many thousands small to store. */
const HEAT_SIZE = 64;
/** Shared opponents make a comparison sharper, but too few of them would decide it. */
const MIN_SEEDS_TO_SHARE = 16;

export interface Race {
  builds: readonly Build[];
  /** Null for the field. */
  rival: Build | Mix | null;
}

export interface RacePlan {
  /** For each race. */
  seeds: number;
  /** For each build in the first round, at the least. */
  firstSeeds: number;
  fieldSize: number;
  keep: number;
}

interface Runner {
  build: Build;
  points: number;
}

/** Successive halving, for several races side by side. Gives the best of each, best first. */
export function* race(budget: Budget, races: Race[], plan: RacePlan): Step<Build[][]> {
  let fields = races.map(({ builds }) => builds.map((build): Runner => ({ build, points: 0 })));
  const sizes = roundSizes(Math.max(...races.map(({ builds }) => builds.length)), plan.keep);
  let seedsLeft = plan.seeds;

  for (const [round, size] of sizes.entries()) {
    const share = seedsLeft / (sizes.length - round) / size;
    const { count, inTurn } = wholeRounds(
      Math.max(share, round === 0 ? plan.firstSeeds : 1),
      plan.fieldSize,
    );
    seedsLeft -= count * size;
    const seed = budget.freshSeed();
    const alike = count >= MIN_SEEDS_TO_SHARE;
    const heats = fields.flatMap((runners, index) =>
      inGroups(runners, HEAT_SIZE).map((group) => ({ group, rival: races[index]!.rival })),
    );
    const tallies = yield* budget.play(
      heats.map(({ group, rival }, index): Series<Heat> => {
        const builds = group.map(({ build }) => build);
        return {
          task: {
            kind: 'heat',
            seed: alike ? seed : deriveSeed(seed, index),
            builds,
            rival,
            inTurn,
            alike,
          },
          from: 0,
          count: count * builds.length,
        };
      }),
    );
    heats.forEach(({ group }, index) => {
      group.forEach((runner, place) => (runner.points += tallies[index]!.points[place]!));
    });
    fields = fields.map((runners) =>
      runners.sort((a, b) => b.points - a.points).slice(0, sizes[round + 1] ?? plan.keep),
    );
  }
  return fields.map((runners) => runners.map(({ build }) => build));
}

/** How many builds play each round. The last round is at least twice as large as what it keeps. */
function roundSizes(entrants: number, keep: number): number[] {
  const sizes = [entrants];
  for (let size = Math.ceil(entrants / CUT); size >= 2 * keep; size = Math.ceil(size / CUT))
    sizes.push(size);
  return sizes;
}
