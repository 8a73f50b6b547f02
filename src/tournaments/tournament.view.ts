import { resourceNames } from '../platform/resource-names.js';
import {
  BooleanField,
  EnumField,
  IntField,
  NumberField,
  ObjectField,
  TextField,
} from '../platform/shapes/fields.js';
import { Output } from '../platform/shapes/shape.js';
import { RunView } from '../runs/run.shapes.js';
import { BracketRoundView, TournamentEntrantView } from './pairing.view.js';
import type { Format } from './rules/pairing.js';
import { FORMAT, SEEDING, type Seeding } from './tournament.input.js';

export const TOURNAMENT_NAMES = resourceNames('tournament');

export const TOURNAMENT_SUMMARIES = {
  pairings: "Lists a tournament's pairings, round by round, with those still to come.",
  standingsFile: 'The standings so far, as CSV.',
  resultsFile: 'The matches that have completed, one to a row, as CSV.',
};

@Output('Standing', "An entrant's line in a tournament's table.")
export class StandingView {
  @IntField('From 1. Tie-breaks leave no two the same.') rank!: number;
  @ObjectField('Who it is.', TournamentEntrantView) entrant!: TournamentEntrantView;
  @IntField('Matches played.') played!: number;
  @IntField('Matches won.') won!: number;
  @IntField('Matches drawn.') drawn!: number;
  @IntField('Matches lost.') lost!: number;
  @NumberField('1 for each match won, and a half for each drawn.') points!: number;
  @NumberField('The sum of its scores.') scoreFor!: number;
  @NumberField("The sum of its opponents' scores.") scoreAgainst!: number;

  @IntField('In a bracket, the round that put it out.', { optional: true })
  eliminatedInRound!: number | null;
}

@Output('TournamentResult', 'How a tournament ended.')
class TournamentResultView {
  @ObjectField('The first in the standings.', TournamentEntrantView)
  winner!: TournamentEntrantView;

  @ObjectField('The final table, best first.', StandingView, { list: true })
  standings!: StandingView[];
}

@Output('Tournament', 'Rounds of matches among several entrants.', { implements: RunView })
export class TournamentView extends RunView {
  @TextField('Its name, if it was given one.', { optional: true }) name!: string | null;
  @EnumField('Who meets whom.', FORMAT) format!: Format;
  @EnumField('How the entrants were seeded.', SEEDING) seeding!: Seeding;
  @IntField('The matches that two entrants play when they meet.') matchesPerPairing!: number;
  @IntField('The matches that it has in all.') totalMatches!: number;
  @IntField('The rounds that it has in all.') totalRounds!: number;
  @IntField('The rounds that the standings and pairings count so far.') completedRounds!: number;
  @BooleanField('Whether its matches between saved entrants count for ratings.') rated!: boolean;

  @ObjectField('In the order in which they were given.', TournamentEntrantView, { list: true })
  entrants!: TournamentEntrantView[];

  @ObjectField('The table after the completed rounds, best first.', StandingView, { list: true })
  standings!: StandingView[];

  @ObjectField('Every round, played or not. Null for a round robin.', BracketRoundView, {
    list: true,
    optional: true,
  })
  bracket!: BracketRoundView[] | null;

  @ObjectField('Null until it has completed.', TournamentResultView, { optional: true })
  result!: TournamentResultView | null;
}
