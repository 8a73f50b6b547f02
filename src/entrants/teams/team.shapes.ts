import { choice, color, name, object, outputShape, text } from '../../engine/input/fields.js';
import { PLAYBOOK } from '../../engine/playbooks.js';
import { oneGameInput, perGame } from '../../games/game.shapes.js';
import { GAMES } from '../../games/registry.js';
import { Arguments, complete, given, Input, Output } from '../../platform/shapes/shape.js';
import { RecordView } from '../records/record.shapes.js';
import { FIRST_PLAYBOOK, NEW_PLAYBOOK } from '../saved/saved-playbook.js';
import { NEW_PROGRAM_ID, PROGRAM_ID } from '../saved/saved-program.js';
import {
  CHANGED_SAVED_FIELDS,
  NEW_SAVED_FIELDS,
  SavedFilter,
  SavedView,
} from '../saved/saved.shapes.js';

const TEAM_GAME_IDS = GAMES.filter(({ team }) => team).map(({ id }) => id);

const TeamGameInput = {
  ...oneGameInput(
    'TeamGameInput',
    "A team's game, and its roster in that game. Exactly one field is not null.",
    (game) => game.shapes.roster?.input,
  ),
  mirrorsOutput: true,
};

const TeamRoster = outputShape(
  'TeamRoster',
  "A team's roster, under its game's id. It can be sent back as `game`.",
  perGame((game) => game.shapes.roster?.output),
);

@Input('CreateTeamInput', 'A new team. Its size and budget are checked when it plays.')
export class CreateTeamInput extends given({
  name: name('Its name.'),
  color: color('A colour to draw it in: a CSS name, or hex.', { optional: true }),
  game: object('Its game and roster.', TeamGameInput),
  ...PROGRAM_ID,
  ...FIRST_PLAYBOOK,
  ...NEW_SAVED_FIELDS,
}) {}

@Input('UpdateTeamInput', 'Changes to a team. What is left out stays.')
export class UpdateTeamInput extends given({
  name: name('A new name.', { optional: true }),
  color: color('A new colour, or null for none.', { clearable: true }),
  game: object('A whole new roster, in the same game.', TeamGameInput, { optional: true }),
  ...NEW_PROGRAM_ID,
  ...NEW_PLAYBOOK,
  ...CHANGED_SAVED_FIELDS,
}) {}

@Arguments()
export class TeamFilter extends given({
  ...SavedFilter.fields,
  game: choice('Only teams of this game.', TEAM_GAME_IDS, { optional: true }),
}) {}

@Output('Team', 'A saved team.')
export class TeamView extends complete({
  ...SavedView.fields,
  game: text("Its game's id, such as `rpg`."),
  color: color('The colour to draw it in.', { optional: true }),
  roster: object('Who is in it.', TeamRoster),
  ...PROGRAM_ID,
  ...PLAYBOOK,
  record: object('How it has fared.', RecordView),
}) {}
