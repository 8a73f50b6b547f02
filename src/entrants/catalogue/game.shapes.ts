import type { Attribute } from '../../engine/define-game.js';
import {
  IntField,
  JsonField,
  NumberField,
  ObjectField,
  ScalarField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Output } from '../../platform/shapes/shape.js';

@Output('GameRule', "One field of a game's `rules`.")
class GameRuleView {
  @TextField('The name of the field.')
  name!: string;

  @TextField('What it does.')
  description!: string;

  @TextField('`integer`, `number`, `boolean`, `text`, `object` or `list`.')
  type!: string;

  @ScalarField('The value when it is left out. Null where the description says what happens.', {
    optional: true,
  })
  default!: string | number | boolean | null;

  @NumberField('The least that a number may be.', { optional: true })
  min!: number | null;

  @NumberField('The most that a number may be.', { optional: true })
  max!: number | null;
}

@Output('GameTerm', 'Something that a game lets one choose by name.')
export class GameTermView {
  @TextField('The value to send.')
  name!: string;

  @TextField('What it does.')
  description!: string;

  @JsonField("Its numbers, such as a class's cost and stats.", { optional: true })
  details!: object | null;
}

@Output('GameAttribute', 'A number that can be chosen for a player, or for a part of a bot.')
class GameAttributeView implements Attribute {
  @TextField('The name of the field.')
  name!: string;

  @TextField('What it does.')
  description!: string;

  @TextField("The bot's part that has it: `chassis` or `weapon`.", { optional: true })
  part!: string | null;

  @NumberField('The value when it is left out.')
  default!: number;

  @NumberField('The least that it may be.')
  min!: number;

  @NumberField('The most that it may be.')
  max!: number;

  @NumberField('It must be a multiple of this. Null if it need not be whole.', { optional: true })
  step!: number | null;

  @IntField('What each step up takes of the budget. A negative one gives points back.')
  pointsPerStep!: number;
}

@Output('Game', 'A game, with all that can be chosen in it.')
export class GameView {
  @TextField("The game's key in inputs and filters, such as `rpg`.")
  id!: string;

  @TextField('Its name, for people.')
  title!: string;

  @TextField('What it is about.')
  description!: string;

  @IntField('The version of the rules under which new runs play.')
  rulesVersion!: number;

  @ObjectField('The fields of its `rules`.', GameRuleView, { list: true })
  rules!: GameRuleView[];

  @ObjectField('The roles that players can have.', GameTermView, { list: true })
  roles!: GameTermView[];

  @ObjectField('The tactics that a bot can follow.', GameTermView, { list: true })
  tactics!: GameTermView[];

  @ObjectField('The built-in character classes.', GameTermView, { list: true })
  classes!: GameTermView[];

  @ObjectField('The abilities from which classes are made.', GameTermView, { list: true })
  abilities!: GameTermView[];

  @ObjectField('The numbers that make a player or a bot.', GameAttributeView, { list: true })
  attributes!: GameAttributeView[];

  @TextField('The types of event in its logs.', { list: true })
  eventTypes!: string[];
}
