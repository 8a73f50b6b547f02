import { Injectable } from '@nestjs/common';
import type { SavedLookup } from '../../engine/entry/saved.js';
import { MATCH } from '../../matches/playing/match.shapes.js';
import { matchBetween, type MatchRun } from '../../matches/playing/plan-match.js';
import {
  RunKinds,
  type ChildRun,
  type Completion,
  type RunKind,
  type RunPlan,
  type Phase,
} from '../../runs/life-cycle/model/run-kind.js';
import type { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { RunFamily } from '../../runs/life-cycle/store/run-family.js';
import { Ratings } from '../ratings/ratings.js';
import {
  planTournament,
  UNPLAYED,
  type TournamentOutput,
  type TournamentPlan,
  type TournamentRun,
} from './plan-tournament.js';
import { tournamentView } from './present-tournament.js';
import { fixturesOf, matchCount, tallyUp, type Fixture } from './rules/schedule.js';
import {
  TOURNAMENT_NAMES,
  type TournamentInput,
  type TournamentView,
} from './tournament.shapes.js';

/** Each phase of a tournament's run is one round. */
@Injectable()
export class TournamentKind implements RunKind<TournamentInput, TournamentPlan, TournamentOutput> {
  readonly names = TOURNAMENT_NAMES;

  constructor(
    kinds: RunKinds,
    private readonly family: RunFamily,
    private readonly ratings: Ratings,
  ) {
    kinds.register(this);
  }

  plan(
    input: TournamentInput,
    seed: string,
    lookup: SavedLookup,
  ): Promise<RunPlan<TournamentPlan>> {
    return planTournament(input, seed, lookup, this.ratings);
  }

  async execute(
    run: TournamentRun,
  ): Promise<Completion<TournamentOutput> | Phase<TournamentOutput>> {
    const { schedule } = run.spec;
    const output = run.phase === 0 ? UNPLAYED : await this.countRound(run);
    const fixtures = fixturesOf(schedule, output.tallies, run.phase + 1);
    if (fixtures.length === 0) return { output };

    const played = Object.keys(output.tallies).length * schedule.matchesPerPairing;
    return {
      output,
      children: fixtures.map((fixture) => matchFor(run, fixture)),
      state: {},
      progress: (played + fixtures.length) / matchCount(schedule),
    };
  }

  present(run: TournamentRun, common: RunView): TournamentView {
    return tournamentView(run, common);
  }

  private async countRound(run: TournamentRun): Promise<TournamentOutput> {
    const { tallies } = run.output!;
    const matches = (await this.family.childrenOf(run)) as MatchRun[];
    const round = tallyUp(
      fixturesOf(run.spec.schedule, tallies, run.phase),
      new Map(matches.map(({ seed, output }) => [seed, output!.result])),
    );
    return { completedRounds: run.phase, tallies: { ...tallies, ...round } };
  }
}

function matchFor(run: TournamentRun, { pairing, home, away, seed }: Fixture): ChildRun {
  const { terms, entrants } = run.spec;
  return {
    kind: MATCH,
    seed,
    plan: matchBetween(run, terms, entrants[home]!, entrants[away]!),
    metadata: { round: pairing.round, pairing: pairing.number },
  };
}
