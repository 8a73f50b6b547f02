import type { SideInput } from '../../engine/define-game.js';
import { inputShape, object } from '../../engine/input/fields.js';
import { oneGameInput, rulesField, RUN_FIELDS } from '../../games/game.shapes.js';
import type { PerGame } from '../../games/registry.js';
import { FaultView } from '../../platform/errors/problem.js';
import {
  BooleanField,
  IntField,
  JsonField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { declare, Input, Output, OutputBase } from '../../platform/shapes/shape.js';

const RandomEntrantGameInput = oneGameInput(
  'RandomEntrantGameInput',
  'The game to draw a side for.',
  (game, prefix) =>
    inputShape(`${prefix}RandomEntrantInput`, 'The rules that the side must meet.', {
      rules: rulesField(game),
    }),
);

@Input('RandomEntrantInput', 'A request for a random side.')
export class RandomEntrantInput {
  @declare(RUN_FIELDS.seed)
  seed?: string;

  @ObjectField('The game and its rules.', RandomEntrantGameInput)
  game!: PerGame<{ rules?: object }>;
}

const ValidateEntrantGameInput = oneGameInput(
  'ValidateEntrantGameInput',
  'The game to check a side for.',
  (game, prefix) =>
    inputShape(`${prefix}ValidateEntrantInput`, 'A side, and the rules that it must meet.', {
      entrant: object('The side, saved or given in place.', game.shapes.side),
      rules: rulesField(game),
    }),
);

@Input('ValidateEntrantInput', 'A request to check a side without playing it.')
export class ValidateEntrantInput {
  @ObjectField('The game, the side and the rules.', ValidateEntrantGameInput)
  game!: PerGame<{ entrant: SideInput; rules?: object }>;
}

@OutputBase()
abstract class Spending {
  @IntField('The gold that it costs, in a game with gold.', { optional: true })
  cost!: number | null;

  @IntField('The points that it spends, in a game with points.', { optional: true })
  points!: number | null;
}

@Output('RandomEntrant', 'A side that was drawn from a seed.')
export class RandomEntrantView extends Spending {
  @TextField('The same seed and rules give the same side.')
  seed!: string;

  @JsonField('The side, which can be sent back as `home` or `away`.')
  entrant!: object;
}

@Output('EntrantValidation', 'Whether a side can play, and what it spends.')
export class EntrantValidationView extends Spending {
  @BooleanField('True when there are no faults.')
  valid!: boolean;

  @ObjectField('What keeps it from playing.', FaultView, { list: true })
  faults!: FaultView[];

  @JsonField('The side spelt out, as it could be given in place. Null if it cannot be read.', {
    optional: true,
  })
  entrant!: object | null;
}

export const ENTRANT_SUMMARIES = {
  random: 'Draws a random side, so that you can see it before you recruit against it.',
  validate: 'Tells what a side spends and what is wrong with it. Nothing is stored.',
};
