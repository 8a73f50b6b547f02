import { estimateOf, type Estimate, type Samples } from '../../engine/statistics/estimate.js';
import type { ScoredView } from './scored.shapes.js';
import type { FindingsView, TraitView } from './search-result.shapes.js';
import { spaceOf, type Player, type SearchSpec } from './search-spec.js';
import { traitOfKey, type SearchTally } from './search-tally.js';

export type Listed = Omit<ScoredView, 'score'>;

export function named(spec: SearchSpec, player: Player): Listed {
  const { game } = spec;
  const space = spaceOf(spec);
  if (typeof player !== 'number')
    return { id: null, name: space.describe(player), game, entrant: space.entrantOf(player) };
  const { id, name, entrant } = spec.given[player]!;
  return { id, name: name ?? `Opponent ${player + 1}`, game, entrant };
}

/** What a study gives and stores. It leaves out the parts that belong to other goals. */
export type Findings = Omit<FindingsView, GoalPart> & Partial<Pick<FindingsView, GoalPart>>;
type GoalPart = 'equilibrium' | 'prices';

/** Findings that were stored by an earlier version do not name the game beside each entrant. */
export function presented(findings: Findings, game: string): FindingsView {
  const { ranking, megaBot } = findings;
  const add = (listed: ScoredView[]): ScoredView[] => listed.map((one) => ({ ...one, game }));
  return {
    equilibrium: null,
    prices: null,
    ...findings,
    ranking: ranking.map((one) => ({
      ...one,
      game,
      against: add(one.against),
      beatenBy: add(one.beatenBy),
    })),
    megaBot: megaBot && { ...megaBot, game, against: add(megaBot.against) },
  };
}

/** The ranks whose scores differ from this one's by no more than chance explains, at 95%. */
export function tiedWith(scores: readonly Estimate[], place: number): number[] {
  return scores.flatMap((other, index) => {
    const [better, worse] = index < place ? [other, scores[place]!] : [scores[place]!, other];
    // Newcombe's interval for a difference, which holds near 0 and 1 too.
    const down = better.estimate - better.low;
    const up = worse.high - worse.estimate;
    const isTied = better.estimate - worse.estimate <= Math.sqrt(down * down + up * up);
    return index !== place && isTied ? index + 1 : [];
  });
}

/** By parameter, and then best first. */
export function traitFindings({
  score: all,
  traits,
}: Pick<SearchTally, 'score' | 'traits'>): TraitView[] {
  // Keys come in the order in which parts finished, which must not show.
  return Object.keys(traits)
    .sort()
    .map((key) => {
      const samples = traits[key]!;
      const others: Samples = {
        count: all.count - samples.count,
        sum: all.sum - samples.sum,
        sumOfSquares: all.sumOfSquares - samples.sumOfSquares,
      };
      return {
        ...traitOfKey(key),
        share: samples.count / all.count,
        score: estimateOf(samples),
        scoreWithout: others.count === 0 ? null : estimateOf(others),
      };
    })
    .sort((a, b) =>
      a.parameter === b.parameter ? bestFirst(a, b) : a.parameter < b.parameter ? -1 : 1,
    );
}

export function bestFirst(a: { score: Estimate }, b: { score: Estimate }): number {
  return b.score.estimate - a.score.estimate;
}
