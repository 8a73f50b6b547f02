import { RulesField } from '../entrants/rules-field.js';
import type { SideInput } from '../entrants/side.input.js';
import { perGameShape, type PerGame } from '../games/api-registry.js';
import { ObjectField } from '../platform/shapes/fields.js';
import { defineShape, Input, OneOfInput } from '../platform/shapes/shape.js';
import { RunInput } from '../runs/run.shapes.js';

const MAX_BATCH_SIZE = 1000;

export interface MatchUpInput {
  home: SideInput;
  away: SideInput;
  rules?: object;
}

export const MatchGameInput = perGameShape<MatchUpInput>(
  OneOfInput('MatchGameInput', 'The game to play, with its sides and rules.'),
  (game, prefix) =>
    defineShape(Input(`${prefix}MatchInput`, `Two sides and the rules, for ${game.title}.`), {
      home: ObjectField('The HOME side.', game.sideInput),
      away: ObjectField('The AWAY side.', game.sideInput),
      rules: RulesField(game),
    }),
);

@Input('MatchInput', 'A match to play.')
export class MatchInput extends RunInput {
  @ObjectField('The game, its sides and its rules.', MatchGameInput)
  game!: PerGame<MatchUpInput>;
}

@Input('MatchBatchInput', 'Matches that are accepted together or not at all.')
export class MatchBatchInput {
  @ObjectField('The matches.', MatchInput, { list: { min: 1, max: MAX_BATCH_SIZE } })
  matches!: MatchInput[];
}
