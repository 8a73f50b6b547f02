import { clamp } from '../../engine/geometry.js';
import { deriveSeed } from '../../engine/random.js';
import {
  estimateOf,
  mergeSamples,
  noSamples,
  type Estimate,
  type Samples,
} from '../../engine/statistics/estimate.js';
import type { Series } from '../studies/study.js';
import type { Budget } from './budget.js';
import { bestFirst, named, type Listed } from './findings.js';
import type { ScoredView } from './scored.shapes.js';
import type { Player, SearchSpec } from './search-spec.js';
import type { Pairing, SearchTally, Step } from './search-tally.js';

const EVEN: Estimate = { estimate: 0.5, low: 0.5, high: 0.5 };
const MAX_SIDE_NAME_LENGTH = 100;

/** Opponents, each with the share of the matches that it stands for. A `Mix` is one. */
export type Weighted = readonly { build: Player; share: number }[];

/** A pairing as one of its two players sees it. */
interface Meeting {
  task: Pairing;
  tally: SearchTally;
  seat: number;
}

/** What is known of how pairs of players do against each other. */
export class Meetings {
  private readonly known = new Map<string, Meeting>();

  constructor(
    private readonly spec: SearchSpec,
    private readonly budget: Budget,
  ) {}

  /** Plays each pair so many times on fresh seeds. A pair that is named twice is played once. */
  *play(
    pairs: [Player, Player][],
    count: number | ((pair: [Player, Player]) => number),
  ): Step<void> {
    const single = this.spec.duels !== null;
    const distinct = new Map(
      pairs.map((players) => [
        players
          .map((one) => JSON.stringify(one))
          .sort()
          .join(),
        players,
      ]),
    );
    const series = [...distinct.values()].map((players): Series<Pairing> => ({
      task: { kind: 'pairing', seed: this.budget.freshSeed(), players, single },
      from: 0,
      count: Math.max(1, Math.floor(typeof count === 'number' ? count : count(players))),
    }));
    const tallies = yield* this.budget.play(series);
    series.forEach(({ task }, index) => {
      const [one, other] = task.players;
      this.known.set(pairKey(other, one), { task, tally: tallies[index]!, seat: 1 });
      this.known.set(pairKey(one, other), { task, tally: tallies[index]!, seat: 0 });
    });
  }

  /** Plays each of these about so many times against the mix, and its larger shares the most. */
  *playMix(players: readonly Player[], mix: Weighted, seedsEach: number): Step<void> {
    const shareOf = (one: Player): number =>
      mix.find(({ build }) => isSame(build, one))?.share ?? 0;
    const pairs = players.flatMap((one) =>
      mix.flatMap(({ build }): [Player, Player][] => (isSame(one, build) ? [] : [[one, build]])),
    );
    // Two members that are both measured share one pairing.
    const owed = (one: Player, other: Player): number =>
      players.some((player) => isSame(player, one)) ? seedsEach * shareOf(other) : 0;
    yield* this.play(pairs, ([one, other]) => owed(one, other) + owed(other, one));
  }

  haveMet(one: Player, other: Player): boolean {
    return this.known.has(pairKey(one, other));
  }

  /** The weighted mean of its scores. Their errors are independent, so they add as squares. */
  scoreAgainstMix(one: Player, mix: Weighted): Estimate {
    let [mean, below, above] = [0, 0, 0];
    for (const { build, share } of mix) {
      const { estimate, low, high } = this.score(one, build);
      const [down, up] = [share * (estimate - low), share * (high - estimate)];
      mean += share * estimate;
      below += down * down;
      above += up * up;
    }
    return {
      estimate: Math.min(1, mean),
      low: clamp(mean - Math.sqrt(below), 0, 1),
      high: Math.min(1, mean + Math.sqrt(above)),
    };
  }

  /** The results of `one` against all of these together. */
  samples(one: Player, others: readonly Player[]): Samples {
    const total = noSamples();
    for (const other of others) {
      const { tally, seat } = this.known.get(pairKey(one, other))!;
      const { count, sum, sumOfSquares } = tally.score;
      mergeSamples(
        total,
        seat === 0
          ? tally.score
          : { count, sum: count - sum, sumOfSquares: count - 2 * sum + sumOfSquares },
      );
    }
    return total;
  }

  score(one: Player, other: Player): Estimate {
    return isSame(one, other) ? EVEN : estimateOf(this.samples(one, [other]));
  }

  /** Each of the others, with the score of `one` against it. */
  against(one: Player, others: readonly Player[]): ScoredView[] {
    return others.map((other) => ({ ...named(this.spec, other), score: this.score(one, other) }));
  }

  /** Those of the others that came out ahead of `one`, with their scores against it. */
  beatenBy(one: Player, others: readonly Player[]): ScoredView[] {
    return [...new Map(others.map((other) => [JSON.stringify(other), other])).values()]
      .map((other) => ({ other, score: this.score(other, one) }))
      .filter(({ score }) => score.estimate > 0.5)
      .sort(bestFirst)
      .map(({ other, score }) => ({ ...named(this.spec, other), score }));
  }

  /** A match input: a win over the first of these rivals that `one` ever beat, or else any meeting. */
  example(one: Player, rivals: readonly Player[], self = named(this.spec, one)): object {
    const meetings = rivals.flatMap((rival) => this.known.get(pairKey(one, rival)) ?? []);
    const { task, tally, seat } =
      meetings.find((met) => met.seat in met.tally.firstWins) ?? meetings[0]!;
    const match = tally.firstWins[seat] ?? 0;
    const sides = [sideOf(self), sideOf(named(this.spec, task.players[1 - seat]!))];
    const [home, away] = match % 2 === seat ? sides : sides.reverse();
    const { game, rulesInput: rules } = this.spec;
    return {
      seed: deriveSeed(task.seed, Math.floor(match / 2)),
      game: { [game]: { home, away, rules } },
    };
  }
}

export function everyPair<One>(players: readonly One[]): [One, One][] {
  return players.flatMap((one, place) =>
    players.slice(place + 1).map((other): [One, One] => [one, other]),
  );
}

function pairKey(one: Player, other: Player): string {
  return JSON.stringify([one, other]);
}

function isSame(one: Player, other: Player): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function sideOf({ name, entrant }: Listed): object {
  return name.length > MAX_SIDE_NAME_LENGTH ? entrant : { name, ...entrant };
}
