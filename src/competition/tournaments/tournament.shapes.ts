import type { SideInput } from '../../engine/define-game.js';
import { defineEnum, inputShape, object } from '../../engine/input/fields.js';
import { oneGameInput, rulesField } from '../../games/game.shapes.js';
import type { PerGame } from '../../games/registry.js';
import { PageArguments } from '../../platform/paging.js';
import { resourceNames } from '../../platform/resource-names.js';
import {
  BooleanField,
  EnumField,
  IntField,
  NameField,
  NumberField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Arguments, Input, Output } from '../../platform/shapes/shape.js';
import { RunInput, RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { BracketRoundView, TournamentEntrantView } from './pairing.shapes.js';
import type { Format } from './rules/pairing.js';

const MAX_ENTRANTS = 64;
const MAX_MATCHES_PER_PAIRING = 100;
export const MAX_MATCHES = 10_000;
export const DEFAULT_MATCHES_PER_PAIRING = 2;

export type Seeding = 'AS_GIVEN' | 'RANDOM' | 'RATING';

export const FORMAT = defineEnum<Format>('TournamentFormat', 'Who meets whom in a tournament.', {
  ROUND_ROBIN: 'Every entrant meets every other.',
  SINGLE_ELIMINATION: 'The winner of a pairing goes on, and the loser is out.',
});

export const SEEDING = defineEnum<Seeding>('TournamentSeeding', 'How entrants are seeded.', {
  AS_GIVEN: 'The first entrant is the top seed.',
  RANDOM: "By lot, from the tournament's seed.",
  RATING: 'By their ratings at submission. An unrated entrant counts as average.',
});

export interface FieldInput {
  entrants: SideInput[];
  rules?: object;
}

const TournamentGameInput = oneGameInput(
  'TournamentGameInput',
  'The game to play, with its entrants and rules.',
  (game, prefix) =>
    inputShape(`${prefix}TournamentInput`, `Entrants and rules, for ${game.title}.`, {
      entrants: object('Each is given like a side of a match.', game.shapes.side, {
        list: { min: 2, max: MAX_ENTRANTS },
      }),
      rules: rulesField(game),
    }),
);

@Input('TournamentInput', `A tournament to play, of at most ${MAX_MATCHES} matches.`)
export class TournamentInput extends RunInput {
  @NameField('What to call it.', { optional: true })
  name?: string;

  @EnumField('Who meets whom.', FORMAT)
  format!: Format;

  @IntField('The matches that two entrants play when they meet, with sides alternating.', {
    optional: true,
    min: 1,
    max: MAX_MATCHES_PER_PAIRING,
    default: DEFAULT_MATCHES_PER_PAIRING,
  })
  matchesPerPairing?: number;

  @EnumField('How to seed the entrants.', SEEDING, { optional: true, default: 'AS_GIVEN' })
  seeding?: Seeding;

  @ObjectField('The game, its entrants and its rules.', TournamentGameInput)
  game!: PerGame<FieldInput>;
}

@Arguments()
export class PairingFilter extends PageArguments {
  @IntField('Only the pairings of this round.', { optional: true, min: 1, max: MAX_ENTRANTS })
  round?: number;
}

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
