import { outputShape } from '../../engine/input/fields.js';
import { oneGameInput, perGame } from '../../games/game.shapes.js';
import { GAMES, type PerGame } from '../../games/registry.js';
import {
  ChoiceField,
  ColorField,
  NameField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Arguments, Input, Output } from '../../platform/shapes/shape.js';
import { RecordView } from '../records/record.shapes.js';
import { SavedFilter, SavedView } from '../saved/saved.shapes.js';

const TEAM_GAME_IDS = GAMES.filter(({ team }) => team).map(({ id }) => id);

const TeamGameInput = oneGameInput(
  'TeamGameInput',
  "A team's game, and its roster in that game.",
  (game) => game.team?.input,
);

const TeamRoster = outputShape(
  'TeamRoster',
  "A team's roster, under its game's id. It can be sent back as `game`.",
  perGame((game) => game.team?.output),
);

@Input('CreateTeamInput', 'A new team. Its size and budget are checked when it plays.')
export class CreateTeamInput {
  @NameField('Its name.')
  name!: string;

  @ColorField('A colour to draw it in: a CSS name, or hex.', { optional: true })
  color?: string;

  @ObjectField('Its game and roster.', TeamGameInput)
  game!: PerGame<object>;
}

@Input('UpdateTeamInput', 'Changes to a team. What is left out stays.')
export class UpdateTeamInput {
  @NameField('A new name.', { optional: true })
  name?: string;

  @ColorField('A new colour, or null for none.', { clearable: true })
  color?: string | null;

  @ObjectField('A whole new roster, in the same game.', TeamGameInput, { optional: true })
  game?: PerGame<object>;
}

@Arguments()
export class TeamFilter extends SavedFilter {
  @ChoiceField('Only teams of this game.', TEAM_GAME_IDS, { optional: true })
  game?: string;
}

@Output('Team', 'A saved team.')
export class TeamView extends SavedView {
  @TextField("Its game's id, such as `rpg`.")
  game!: string;

  @ColorField('The colour to draw it in.', { optional: true })
  color!: string | null;

  @ObjectField('Who is in it.', TeamRoster)
  roster!: PerGame<object>;

  @ObjectField('How it has fared.', RecordView)
  record!: RecordView;
}
