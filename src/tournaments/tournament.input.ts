import { RulesField } from '../entrants/rules-field.js';
import type { SideInput } from '../entrants/side.input.js';
import { perGameShape, type PerGame } from '../games/api-registry.js';
import { PageArguments } from '../platform/paging.js';
import { defineEnum } from '../platform/shapes/enumeration.js';
import { EnumField, IntField, NameField, ObjectField } from '../platform/shapes/fields.js';
import { Arguments, defineShape, Input, OneOfInput } from '../platform/shapes/shape.js';
import { RunInput } from '../runs/run.shapes.js';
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

const TournamentGameInput = perGameShape<FieldInput>(
  OneOfInput('TournamentGameInput', 'The game to play, with its entrants and rules.'),
  (game, prefix) =>
    defineShape(Input(`${prefix}TournamentInput`, `Entrants and rules, for ${game.title}.`), {
      entrants: ObjectField('Each is given like a side of a match.', game.sideInput, {
        list: { min: 2, max: MAX_ENTRANTS },
      }),
      rules: RulesField(game),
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
