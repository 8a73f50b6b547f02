import type { Build } from '../../../engine/build-space.js';
import { Budget } from '../budget.js';
import { bestFirst, named, tiedWith, traitFindings, type Findings } from '../findings.js';
import { everyPair, Meetings } from '../meetings.js';
import { spaceOf, type SearchSpec } from '../search-spec.js';
import type { Mix, Step } from '../search-tally.js';
import type { MeasuredView } from './equilibrium.shapes.js';
import { findEquilibrium, type Equilibrium } from './find-equilibrium.js';
import { membersOf } from './mix.js';
import { ScoreTable } from './score-table.js';
import { distinct } from './scout.js';
import { verdictOf } from './verdict.js';

/** Where the effort goes. */
const SHARES = {
  mix: 0.68,
  hunts: 0.12,
  scores: 0.09,
  meetings: 0.02,
  counter: 0.06,
  traits: 0.03,
};
/** The second looks among the kin of what the first found. */
const LAST_HUNTS = 2;
const MIN_FINALISTS = 3;

/** Finds the mix and hunts for what beats it, and then measures all that it reports on fresh seeds. */
export function* equilibriumStudy(spec: SearchSpec): Step<Findings> {
  const space = spaceOf(spec);
  const budget = new Budget(spec);
  const ground = { space, budget, table: new ScoreTable(budget) };
  const found = yield* findEquilibrium(ground, budget.seeds(SHARES.mix));
  const { mix, exhaustive, scout } = found;
  const members = membersOf(mix);
  const finalists = yield* bestReplies(found, budget, Math.max(MIN_FINALISTS, spec.top));
  const ranked = finalists.slice(0, spec.top);

  const meetings = new Meetings(spec, budget);
  const measured = distinct([...members, ...finalists]);
  yield* meetings.playMix(measured, mix, budget.seeds(SHARES.scores) / measured.length);
  const unmet = everyPair(ranked).filter((pair) => !meetings.haveMet(...pair));
  // The only build of a space meets itself, which gives it an example.
  if (space.size === 1) unmet.push([members[0]!, members[0]!]);
  yield* meetings.play(unmet, budget.seeds(SHARES.meetings) / unmet.length);
  const standings = (builds: Build[]): { build: Build; score: MeasuredView['score'] }[] =>
    builds.map((build) => ({ build, score: meetings.scoreAgainstMix(build, mix) })).sort(bestFirst);

  // The best of several was probably lucky, so it plays again.
  const [best, ...runnersUp] = standings(mix.length === 1 ? measured.slice(1) : measured);
  const retrial = new Meetings(spec, budget);
  if (best) yield* retrial.playMix([best.build], mix, budget.seeds(SHARES.counter));
  const counter = best ? viewOf(spec, retrial, best.build, mix) : null;

  const [survey] = yield* budget.play([
    {
      task: { kind: 'survey', seed: budget.freshSeed(), rival: mix },
      from: 0,
      count: Math.ceil(budget.seeds(SHARES.traits)),
    },
  ]);

  const candidates = exhaustive ? space.size : scout.tried.size;
  const ranking = standings(ranked);
  const order = ranking.map(({ build }) => build);
  const scores = ranking.map(({ score }) => score);
  return {
    spaceSize: space.size,
    candidates,
    exhaustive,
    trials: budget.matches,
    ranking: ranking.map(({ build, score }, place) => ({
      rank: place + 1,
      ...named(spec, build),
      score,
      tiedWith: tiedWith(scores, place),
      beatenBy: meetings.beatenBy(build, [...order, ...members]),
      headToHead: order.map((other) => meetings.score(build, other)),
      against: meetings.against(build, members),
      example: meetings.example(build, [...members, ...measured]),
    })),
    traits: traitFindings(survey!),
    megaBot: null,
    equilibrium: {
      mix: mix.map(({ build, share }) => ({
        ...viewOf(spec, meetings, build, mix, measured),
        share,
      })),
      counter,
      ...verdictOf(
        members.map((build) => space.describe(build)),
        counter,
        runnersUp.map(({ build, score }) => ({ name: space.describe(build), score })),
        candidates === space.size,
      ),
    },
  };
}

/** The builds that do best against the final mix, members included, best first. */
function* bestReplies(
  { mix, pool, scout }: Equilibrium,
  budget: Budget,
  keep: number,
): Step<Build[]> {
  const seeds = budget.seeds(SHARES.hunts) / LAST_HUNTS;
  let best: Build[] = [];
  for (let hunt = 0; hunt < LAST_HUNTS; hunt++) {
    const leads = hunt === 0 ? pool : distinct([...best, ...membersOf(mix)]);
    best = yield* scout.hunt({ rival: mix, seeds, keep, leads });
  }
  return best;
}

function viewOf(
  spec: SearchSpec,
  meetings: Meetings,
  build: Build,
  mix: Mix,
  otherRivals: readonly Build[] = [],
): MeasuredView {
  const { id: _id, ...listed } = named(spec, build);
  const members = membersOf(mix);
  return {
    ...listed,
    score: meetings.scoreAgainstMix(build, mix),
    headToHead: members.map((member) => meetings.score(build, member)),
    example: meetings.example(build, [...members, ...otherRivals]),
  };
}
