import type { Build } from '../../../engine/build-space.js';
import type { Series } from '../../studies/study.js';
import type { Budget } from '../budget.js';
import type { Mix, Pairing, Step } from '../search-tally.js';
import { knownKeyOf } from './build-keys.js';

/** Every pair starts with this many even seeds, so that one lucky seed is not a sure win. */
const PRIOR_SEEDS = 1;

export interface Fixture {
  builds: [Build, Build];
  seeds: number;
}

interface Cell {
  seeds: number;
  points: number;
}

const UNPLAYED: Cell = { seeds: 0, points: 0 };

/** All that builds have scored against each other while a mix is chosen. None of it is reported. */
export class ScoreTable {
  private readonly rows = new Map<string, Map<string, Cell>>();

  constructor(private readonly budget: Budget) {}

  /** Adds fresh seeds, each played from both sides. */
  *play(fixtures: Fixture[]): Step<void> {
    if (fixtures.length === 0) return;
    const tallies = yield* this.budget.play(
      fixtures.map(({ builds, seeds }): Series<Pairing> => ({
        task: { kind: 'pairing', seed: this.budget.freshSeed(), players: builds, single: false },
        from: 0,
        count: seeds,
      })),
    );
    fixtures.forEach(({ builds: [one, other], seeds }, place) => {
      const { sum } = tallies[place]!.score;
      this.add(one, other, seeds, sum);
      this.add(other, one, seeds, seeds - sum);
    });
  }

  seeds(one: Build, other: Build): number {
    return this.cell(one, other).seeds;
  }

  /** A half for a pair that has not met, and for a build against itself. */
  score(one: Build, other: Build): number {
    const { seeds, points } = this.cell(one, other);
    return (points + PRIOR_SEEDS / 2) / (seeds + PRIOR_SEEDS);
  }

  scores(rows: readonly Build[], columns: readonly Build[]): number[][] {
    return rows.map((one) => columns.map((other) => this.score(one, other)));
  }

  /** The standard deviation of one seed, were its two matches independent. */
  spread(one: Build, other: Build): number {
    const score = this.score(one, other);
    return Math.sqrt((score * (1 - score)) / 2);
  }

  /** A build's score against a mix, and the standard error of that. */
  against(one: Build, mix: Mix): { score: number; error: number } {
    let score = 0;
    let variance = 0;
    for (const { build, share } of mix) {
      score += share * this.score(one, build);
      if (knownKeyOf(one) === knownKeyOf(build)) continue;
      const spread = share * this.spread(one, build);
      variance += (spread * spread) / (this.seeds(one, build) + PRIOR_SEEDS);
    }
    return { score, error: Math.sqrt(variance) };
  }

  private cell(one: Build, other: Build): Cell {
    return this.rows.get(knownKeyOf(one))?.get(knownKeyOf(other)) ?? UNPLAYED;
  }

  private add(one: Build, other: Build, seeds: number, points: number): void {
    const before = this.cell(one, other);
    const row = this.rows.get(knownKeyOf(one)) ?? new Map<string, Cell>();
    row.set(knownKeyOf(other), { seeds: before.seeds + seeds, points: before.points + points });
    this.rows.set(knownKeyOf(one), row);
  }
}
