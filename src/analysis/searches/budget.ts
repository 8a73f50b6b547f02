import { deriveSeed } from '../../engine/random.js';
import type { Series } from '../studies/study.js';
import type { SearchSpec } from './search-spec.js';
import type { SearchTally, SearchTask, Step } from './search-tally.js';

/** A trial of a search is one seed, played from both sides. */
const MATCHES_PER_SEED = 2;

/** With fewer, the least that each of its steps plays would add up to far more than was asked for. */
export const LEAST_EQUILIBRIUM_TRIALS = 1000;

/** The least effort that leaves every pair of ranked entrants a match or two. */
export function leastTrials(top: number): number {
  return 20 * top * top;
}

/** Hands out fresh seeds, and counts the matches that a search has played. */
export class Budget {
  matches = 0;
  private streams = 0;

  constructor(private readonly spec: Pick<SearchSpec, 'seed' | 'trials'>) {}

  /** The seeds that this share of the effort buys. */
  seeds(share: number): number {
    return (share * this.spec.trials) / MATCHES_PER_SEED;
  }

  freshSeed(): string {
    return deriveSeed(this.spec.seed, this.streams++);
  }

  *play(series: Series<SearchTask>[]): Step<SearchTally[]> {
    for (const { task, count } of series) {
      this.matches += count * (task.kind === 'pairing' && task.single ? 1 : MATCHES_PER_SEED);
    }
    // Rounding can take a search a little past its effort.
    return yield { series, progress: Math.min(0.99, this.matches / this.spec.trials) };
  }
}

/** Whole rounds of a field where the seeds reach that far, so that each opponent weighs the same. */
export function wholeRounds(seeds: number, fieldSize: number): { count: number; inTurn: boolean } {
  const inTurn = seeds >= fieldSize;
  const count = inTurn ? fieldSize * Math.floor(seeds / fieldSize) : Math.max(1, Math.floor(seeds));
  return { count, inTurn };
}
