import type { Build, BuildSpace } from '../../../engine/build-space.js';
import { clamp } from '../../../engine/geometry.js';
import type { Budget } from '../budget.js';
import { everyPair } from '../meetings.js';
import type { Mix, Step } from '../search-tally.js';
import { membersOf, mixOf, plainMixOf } from './mix.js';
import type { ScoreTable } from './score-table.js';
import { distinct, Scout } from './scout.js';
import { sharpen } from './sharpen.js';

/** The pairs of these are what a study stores. */
const MAX_WHOLE_TABLE = 80;
const MAX_POOL = 48;
const MIN_POOL = 6;
const MAX_ROUNDS = 16;
/** Each doubling of this buys one more. */
const SEEDS_FOR_TWO_ROUNDS = 64;
const MIN_FIRST_SEEDS = 4;
/** Where the seeds go in a whole table, and in a pool that grows. */
const WHOLE = { first: 0.25, sharpening: 0.75 };
const GROWN = { hunts: 0.6, first: 0.07, sharpening: 0.13, lastSharpening: 0.2 };
const SHARPENINGS = 5;
/** A round's newcomers, as a share of the pool. */
const INTAKE = 1 / 6;

/** The space need not be the spec's own, as long as its builds mean the same lineups. */
export interface Ground {
  space: BuildSpace;
  budget: Budget;
  /** What it holds already is not played again. */
  table: ScoreTable;
}

export interface Equilibrium {
  mix: Mix;
  /** The builds that the mix was chosen from, from the best against it down. */
  pool: Build[];
  /** Whether the pool is the whole space. */
  exhaustive: boolean;
  /** For a further hunt, which goes on with builds that have not been tried. */
  scout: Scout;
}

/** Spends up to about so many seeds on a mix that no build beats. `start` are likely members. */
export function* findEquilibrium(
  ground: Ground,
  seeds: number,
  start: readonly Build[] = [],
): Step<Equilibrium> {
  const { space, budget, table } = ground;
  const scout = new Scout(space, budget);
  const exhaustive =
    space.size <= MAX_WHOLE_TABLE && pairsOf(space.size) * MIN_FIRST_SEEDS <= WHOLE.first * seeds;
  const pool = exhaustive ? [...space.list()] : yield* growPool(table, scout, seeds, start);
  if (exhaustive) yield* introduce(table, pool, (WHOLE.first * seeds) / pairsOf(space.size));

  const seedsEach = (seeds * (exhaustive ? WHOLE.sharpening : GROWN.lastSharpening)) / SHARPENINGS;
  for (let step = 0; step < SHARPENINGS; step++)
    yield* sharpen(table, pool, mixOf(table, pool), seedsEach);
  const mix = plainMixOf(table, pool);
  return { mix, pool: bestAgainst(table, pool, mix), exhaustive, scout };
}

/** The double oracle: each round adds the best replies to the equilibrium of the pool so far. */
function* growPool(
  table: ScoreTable,
  scout: Scout,
  seeds: number,
  start: readonly Build[],
): Step<Build[]> {
  // A table's pairs grow as the square of the pool, so this leaves each about as many seeds.
  const size = clamp(Math.floor(Math.sqrt(seeds) / 4), MIN_POOL, MAX_POOL);
  let rounds = 1;
  while (rounds < MAX_ROUNDS && SEEDS_FOR_TWO_ROUNDS << (rounds - 1) <= seeds) rounds++;
  const intake = Math.ceil(size * INTAKE);
  const seedsEach = seeds / rounds;

  let pool = distinct(start).slice(0, size);
  // With nothing to go by, the first replies are to a handful of strangers.
  let mix = evenly(pool.length > 0 ? pool : scout.strangers(size));
  let reserves: Build[] = [];
  for (let round = 0; round < rounds; round++) {
    const replies = yield* scout.hunt({
      rival: mix,
      seeds: GROWN.hunts * seedsEach,
      keep: 2 * intake,
      leads: [...pool.slice(0, size / 2), ...reserves.slice(0, size)],
      barred: pool,
    });
    const staying = Math.max(size - intake, round === 0 ? 0 : mix.length);
    reserves = distinct([...replies.slice(intake), ...pool.slice(staying), ...reserves]);
    pool = [...pool.slice(0, staying), ...replies.slice(0, intake)];

    yield* introduce(table, pool, (GROWN.first * seedsEach) / (intake * size));
    yield* sharpen(table, pool, mixOf(table, pool), GROWN.sharpening * seedsEach);
    mix = mixOf(table, pool);
    pool = bestAgainst(table, pool, mix);
  }
  return pool;
}

/** Plays each pair that has not met. */
function* introduce(table: ScoreTable, pool: readonly Build[], seedsEach: number): Step<void> {
  yield* table.play(
    everyPair(pool)
      .filter((builds) => table.seeds(...builds) === 0)
      .map((builds) => ({ builds, seeds: Math.max(1, Math.floor(seedsEach)) })),
  );
}

/** The members, and then the others by their scores against them. */
function bestAgainst(table: ScoreTable, pool: readonly Build[], mix: Mix): Build[] {
  const members = membersOf(mix);
  const others = pool
    .filter((build) => !members.includes(build))
    .map((build) => ({ build, ...table.against(build, mix) }))
    .sort((a, b) => b.score - a.score);
  return [...members, ...others.map(({ build }) => build)];
}

function evenly(builds: readonly Build[]): Mix {
  return builds.map((build) => ({ build, share: 1 / builds.length }));
}

function pairsOf(builds: number): number {
  return (builds * (builds - 1)) / 2;
}
