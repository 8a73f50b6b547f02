import type { SideInput } from '../../engine/game-shapes.js';
import { boolean, inputShape, integer, json, object, text } from '../../engine/input/fields.js';
import { oneGameInput, rulesField, RUN_FIELDS } from '../../games/game.shapes.js';
import { TYPED_ENTRANT, TYPED_ENTRANT_OR_NULL } from '../../games/typed-forms.js';
import { faultList } from '../../platform/errors/problem.js';
import { complete, given, Input, Output } from '../../platform/shapes/shape.js';

const RandomEntrantGameInput = oneGameInput<{ rules?: object }>(
  'RandomEntrantGameInput',
  'The game to draw a side for.',
  (game, prefix) =>
    inputShape(`${prefix}RandomEntrantInput`, 'The rules that the side must meet.', {
      rules: rulesField(game),
    }),
);

@Input('RandomEntrantInput', 'A request for a random side.')
export class RandomEntrantInput extends given({
  seed: RUN_FIELDS.seed,
  game: object('The game and its rules.', RandomEntrantGameInput),
}) {}

const ValidateEntrantGameInput = oneGameInput<{ entrant: SideInput; rules?: object }>(
  'ValidateEntrantGameInput',
  'The game to check a side for.',
  (game, prefix) =>
    inputShape(`${prefix}ValidateEntrantInput`, 'A side, and the rules that it must meet.', {
      entrant: object('The side, saved or given in place.', game.shapes.side),
      rules: rulesField(game),
    }),
);

@Input('ValidateEntrantInput', 'A request to check a side without playing it.')
export class ValidateEntrantInput extends given({
  game: object('The game, the side and the rules.', ValidateEntrantGameInput),
}) {}

class Appraised extends complete({
  game: text("The game's id, such as `rpg`."),
  cost: integer('The gold that it costs, in a game with gold.', { optional: true }),
  points: integer('The points that it spends, in a game with points.', { optional: true }),
}) {}

@Output('RandomEntrant', 'A side that was drawn from a seed.')
export class RandomEntrantView extends complete({
  ...Appraised.fields,
  seed: text('The same seed and rules give the same side.'),
  entrant: json('The side, which can be sent back as `home` or `away`.'),
  ...TYPED_ENTRANT,
}) {}

@Output('EntrantValidation', 'Whether a side can play, and what it spends.')
export class EntrantValidationView extends complete({
  ...Appraised.fields,
  valid: boolean('True when there are no faults.'),
  faults: faultList('What keeps it from playing.'),
  entrant: json('The side spelt out, as it could be given in place. Null if it cannot be read.', {
    optional: true,
  }),
  ...TYPED_ENTRANT_OR_NULL,
}) {}

export const ENTRANT_SUMMARIES = {
  random: 'Draws a random side, so that you can see it before you recruit against it.',
  validate: 'Tells what a side spends and what is wrong with it. Nothing is stored.',
};
