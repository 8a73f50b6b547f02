import { SideInput } from '../../entrants/sides/side.shapes.js';
import { defineEnum } from '../../platform/shapes/enumeration.js';
import {
  BooleanField,
  EnumField,
  IntField,
  NameField,
  ObjectField,
} from '../../platform/shapes/fields.js';
import { defineShape, Input, Output } from '../../platform/shapes/shape.js';
import { MAX_TEAM_SIZE, MIN_TEAM_SIZE, ROLE_NAMES, ROLES, type Role } from './rules/index.js';

export interface FlagPlayerInput {
  name?: string | null;
  role: Role;
  sprinter?: boolean | null;
}

/** A roster as it is given: by one of its two fields. */
export interface FlagRoster {
  size?: number;
  players?: FlagPlayerInput[];
}

const meanings = Object.fromEntries(ROLE_NAMES.map((role) => [role, ROLES[role].description]));
const ROLE = defineEnum('CaptureTheFlagRole', 'What a player does in Capture the Flag.', meanings);

const PLAYER_FIELDS = {
  name: NameField('Without one, it goes by its role.', { optional: true }),
  role: EnumField('What it does.', ROLE),
  sprinter: BooleanField('Whether it sprints and tires, under `rules.stamina`.', {
    optional: true,
    default: false,
  }),
};

const PlayerInput = defineShape(Input('CaptureTheFlagPlayerInput', 'A player.'), PLAYER_FIELDS);
const PlayerView = defineShape(
  Output('CaptureTheFlagPlayer', 'A player of a saved team.'),
  PLAYER_FIELDS,
);

const BOUNDS = { min: 0, max: MAX_TEAM_SIZE };
const AT_LEAST = `A match needs at least ${MIN_TEAM_SIZE}, unless it is a drill.`;
const SizeField = IntField(
  `So many players in the usual roles, in place of \`players\`. ${AT_LEAST}`,
  {
    optional: true,
    ...BOUNDS,
  },
);
const PlayersField = ObjectField(`The players, in order. ${AT_LEAST}`, PlayerInput, {
  optional: true,
  list: BOUNDS,
});

@Input(
  'CaptureTheFlagSideInput',
  'A Capture the Flag side: saved (`id`), drawn (`random`) or given in place (`size` or `players`).',
)
export class FlagSideInput extends SideInput implements FlagRoster {
  @SizeField size?: number;
  @PlayersField players?: FlagPlayerInput[];
}

@Input('CaptureTheFlagRosterInput', 'The roster of a Capture the Flag team: `size` or `players`.')
export class FlagRosterInput implements FlagRoster {
  @SizeField size?: number;
  @PlayersField players?: FlagPlayerInput[];
}

@Output('CaptureTheFlagRoster', 'The roster of a Capture the Flag team.')
export class FlagRosterView implements FlagRoster {
  @ObjectField('The players, in order.', PlayerView, { list: true })
  players!: FlagPlayerInput[];
}
