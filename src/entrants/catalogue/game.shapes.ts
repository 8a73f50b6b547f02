import { integer, json, number, object, scalar, text } from '../../engine/input/fields.js';
import { complete, Output } from '../../platform/shapes/shape.js';

@Output('GameRule', "One field of a game's `rules`.")
class GameRuleView extends complete({
  name: text('The name of the field.'),
  description: text('What it does.'),
  type: text('`integer`, `number`, `boolean`, `text`, `object` or `list`.'),
  default: scalar('The value when it is left out. Null where the description says what happens.', {
    optional: true,
  }),
  min: number('The least that a number may be.', { optional: true }),
  max: number('The most that a number may be.', { optional: true }),
}) {}

@Output('GameTerm', 'Something that a game lets one choose by name.')
export class GameTermView extends complete({
  name: text('The value to send.'),
  description: text('What it does.'),
  details: json("Its numbers, such as a class's cost and stats.", { optional: true }),
}) {}

@Output('GameAttribute', 'A number that can be chosen for a player, or for a part of a bot.')
class GameAttributeView extends complete({
  name: text('The name of the field.'),
  description: text('What it does.'),
  part: text("The bot's part that has it: `chassis` or `weapon`.", { optional: true }),
  default: number('The value when it is left out.'),
  min: number('The least that it may be.'),
  max: number('The most that it may be.'),
  step: number('It must be a multiple of this. Null if it need not be whole.', {
    optional: true,
  }),
  pointsPerStep: integer(
    'What each step up takes of the budget. A negative one gives points back.',
  ),
}) {}

@Output('Game', 'A game, with all that can be chosen in it.')
export class GameView extends complete({
  id: text("The game's key in inputs and filters, such as `rpg`."),
  title: text('Its name, for people.'),
  description: text('What it is about.'),
  rulesVersion: integer('The version of the rules under which new runs play.'),
  rules: object('The fields of its `rules`.', GameRuleView, { list: true }),
  leagueRules: json('The rules that a new league starts from, where they are not the defaults.'),
  playbooks: object('The built-in ways to play a side.', GameTermView, { list: true }),
  roles: object('The roles that players can have.', GameTermView, { list: true }),
  tactics: object('The tactics that a bot can follow.', GameTermView, { list: true }),
  classes: object('The built-in character classes.', GameTermView, { list: true }),
  abilities: object('The abilities from which classes are made.', GameTermView, { list: true }),
  abilityTerms: object(
    'The conditions, targets and effects of custom abilities, told apart by `details.kind`.',
    GameTermView,
    { list: true },
  ),
  attributes: object('The numbers that make a player or a bot.', GameAttributeView, { list: true }),
  eventTypes: text('The types of event in its logs.', { list: true }),
}) {}
