import type { SideInput } from '../../engine/game-shapes.js';
import {
  boolean,
  defineEnum,
  inputShape,
  integer,
  name,
  number,
  object,
  oneOf,
  text,
} from '../../engine/input/fields.js';
import { oneGameInput, rulesField, RUN_FIELDS } from '../../games/game.shapes.js';
import { PageArguments } from '../../platform/paging.js';
import { resourceNames } from '../../platform/resource-names.js';
import { Arguments, complete, given, Input, Output } from '../../platform/shapes/shape.js';
import { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { BracketRoundView, TournamentEntrantView } from './pairing.shapes.js';
import type { Format } from './rules/pairing.js';

export const MAX_ENTRANTS = 64;
export const MAX_MATCHES_PER_PAIRING = 100;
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

const TournamentGameInput = oneGameInput<FieldInput>(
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
export class TournamentInput extends given({
  ...RUN_FIELDS,
  name: name('What to call it.', { optional: true }),
  format: oneOf('Who meets whom.', FORMAT),
  matchesPerPairing: integer(
    'The matches that two entrants play when they meet, with sides alternating.',
    { min: 1, max: MAX_MATCHES_PER_PAIRING, default: DEFAULT_MATCHES_PER_PAIRING },
  ),
  seeding: oneOf('How to seed the entrants.', SEEDING, { default: 'AS_GIVEN' }),
  game: object('The game, its entrants and its rules.', TournamentGameInput),
}) {}

@Arguments()
export class PairingFilter extends given({
  ...PageArguments.fields,
  round: integer('Only the pairings of this round.', { optional: true, min: 1, max: MAX_ENTRANTS }),
}) {}

export const TOURNAMENT_NAMES = resourceNames('tournament');

export const TOURNAMENT_SUMMARIES = {
  pairings: "Lists a tournament's pairings, round by round, with those still to come.",
  standingsFile: 'The standings so far, as CSV.',
  resultsFile: 'The matches that have completed, one to a row, as CSV.',
};

@Output('Standing', "An entrant's line in a tournament's table.")
export class StandingView extends complete({
  rank: integer('From 1. Tie-breaks leave no two the same.'),
  entrant: object('Who it is.', TournamentEntrantView),
  played: integer('Matches played.'),
  won: integer('Matches won.'),
  drawn: integer('Matches drawn.'),
  lost: integer('Matches lost.'),
  points: number('1 for each match won, and a half for each drawn.'),
  scoreFor: number('The sum of its scores.'),
  scoreAgainst: number("The sum of its opponents' scores."),
  hadBye: boolean('Whether it reached the second round of a bracket without playing.'),
  eliminatedInRound: integer('In a bracket, the round that put it out.', { optional: true }),
}) {}

@Output('TournamentResult', 'How a tournament ended.')
class TournamentResultView extends complete({
  winner: object('The first in the standings.', TournamentEntrantView),
  standings: object('The final table, best first.', StandingView, { list: true }),
}) {}

@Output('Tournament', 'Rounds of matches among several entrants.', { implements: RunView })
export class TournamentView extends complete({
  ...RunView.fields,
  name: text('Its name, if it was given one.', { optional: true }),
  format: oneOf('Who meets whom.', FORMAT),
  seeding: oneOf('How the entrants were seeded.', SEEDING),
  matchesPerPairing: integer('The matches that two entrants play when they meet.'),
  totalMatches: integer('The matches that it has in all.'),
  totalRounds: integer('The rounds that it has in all.'),
  completedRounds: integer('The rounds that the standings and pairings count so far.'),
  rated: boolean('Whether any two of its entrants can play a rated match.'),
  entrants: object('In the order in which they were given.', TournamentEntrantView, { list: true }),
  standings: object('The table after the completed rounds, best first.', StandingView, {
    list: true,
  }),
  bracket: object('Every round, played or not. Null for a round robin.', BracketRoundView, {
    list: true,
    optional: true,
  }),
  result: object('Null until it has completed.', TournamentResultView, { optional: true }),
}) {}
