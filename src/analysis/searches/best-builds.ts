import type { Build } from '../../engine/build-space.js';
import { estimateOf, type Estimate } from '../../engine/statistics/estimate.js';
import { Budget, wholeRounds } from './budget.js';
import { bestFirst, named, tiedWith, traitFindings, type Findings } from './findings.js';
import { everyPair, Meetings } from './meetings.js';
import { fieldSizeOf, spaceOf, type Player, type SearchSpec } from './search-spec.js';
import type { Step } from './search-tally.js';
import { findCounters, select } from './selection.js';

/** Where the effort goes. */
const SHARES = { selection: 0.6, scores: 0.16, counters: 0.08, meetings: 0.1, traits: 0.06 };

/** Chooses the finalists and their counters, and then measures all that it reports on fresh seeds. */
export function* bestBuilds(spec: SearchSpec): Step<Findings> {
  const budget = new Budget(spec);
  const meetings = new Meetings(spec, budget);
  const opponents = [...spec.given.keys()];
  const { finalists, candidates, exhaustive } = yield* select(
    spec,
    budget,
    budget.seeds(SHARES.selection),
  );
  const counters = yield* findCounters(spec, budget, finalists, budget.seeds(SHARES.counters));

  const confirmed = yield* confirm(spec, budget, meetings, finalists);
  const pairs = [
    ...everyPair(finalists),
    ...finalists.flatMap((build, place) =>
      counters[place]!.map((counter): [Player, Player] => [build, counter]),
    ),
  ];
  yield* meetings.play(pairs, budget.seeds(SHARES.meetings) / pairs.length);
  const [survey] = yield* budget.play([
    {
      task: { kind: 'survey', seed: budget.freshSeed() },
      from: 0,
      count: Math.ceil(budget.seeds(SHARES.traits)),
    },
  ]);

  const ranked = finalists
    .map((build, place) => ({
      build,
      score: confirmed[place]!,
      counters: counters[place]!,
    }))
    .sort(bestFirst);
  const builds = ranked.map(({ build }) => build);
  const scores = ranked.map(({ score }) => score);
  return {
    spaceSize: spaceOf(spec).size,
    candidates,
    exhaustive,
    trials: budget.matches,
    ranking: ranked.map(({ build, score, counters: challengers }, place) => ({
      rank: place + 1,
      ...named(spec, build),
      score,
      tiedWith: tiedWith(scores, place),
      beatenBy: meetings.beatenBy(build, [...builds, ...challengers]),
      headToHead: builds.map((other) => meetings.score(build, other)),
      against: meetings.against(build, opponents),
      example: meetings.example(build, [...opponents, ...builds, ...challengers]),
    })),
    traits: traitFindings(survey!),
    megaBot: null,
  };
}

function* confirm(
  spec: SearchSpec,
  budget: Budget,
  meetings: Meetings,
  finalists: Build[],
): Step<Estimate[]> {
  const seedsEach = budget.seeds(SHARES.scores) / finalists.length;
  const opponents = [...spec.given.keys()];
  if (spec.shares) {
    const mix = spec.shares.map((share, place) => ({ build: place, share }));
    yield* meetings.playMix(finalists, mix, seedsEach);
    return finalists.map((build) => meetings.scoreAgainstMix(build, mix));
  }
  if (opponents.length > 0) {
    const pairs = finalists.flatMap((build) =>
      opponents.map((opponent): [Player, Player] => [build, opponent]),
    );
    yield* meetings.play(pairs, seedsEach / opponents.length);
    return finalists.map((build) => estimateOf(meetings.samples(build, opponents)));
  }
  const { count, inTurn } = wholeRounds(seedsEach, fieldSizeOf(spec));
  const tallies = yield* budget.play(
    finalists.map((build) => ({
      task: { kind: 'scoring', seed: budget.freshSeed(), build, inTurn },
      from: 0,
      count,
    })),
  );
  return tallies.map(({ score }) => estimateOf(score));
}
