import type { GameAttributeView } from '../../entrants/catalogue/game.shapes.js';
import { SideInput } from '../../entrants/sides/side.shapes.js';
import { defineEnum } from '../../platform/shapes/enumeration.js';
import { EnumField, IntField, NameField, ObjectField } from '../../platform/shapes/fields.js';
import { defineShape, Input, Output } from '../../platform/shapes/shape.js';
import {
  DEFAULT_ATTRIBUTE,
  MAX_ATTRIBUTE,
  MAX_TEAM_SIZE,
  MIN_ATTRIBUTE,
  ROLES,
  type GivenPlayer,
} from './rules/index.js';

/** Exactly one of the two. */
export interface TurboTagRoster {
  size?: number | null;
  players?: GivenPlayer[] | null;
}

const ROLE = defineEnum(
  'TurboTagRole',
  'How a Turbo Tag player plays.',
  Object.fromEntries(Object.entries(ROLES).map(([name, role]) => [name, role.description])),
);

const EFFECTS = {
  speed: 'How fast it runs.',
  agility: 'How well it tags, dodges, intercepts and jumps.',
  throwing: 'How hard and true it throws.',
};

export const PLAYER_ATTRIBUTES = Object.entries(EFFECTS).map(
  ([name, description]): GameAttributeView => ({
    name,
    description,
    part: null,
    default: DEFAULT_ATTRIBUTE,
    min: MIN_ATTRIBUTE,
    max: MAX_ATTRIBUTE,
    step: 1,
    pointsPerStep: 1,
  }),
);

function AttributeField(effect: string): PropertyDecorator {
  return IntField(`${effect} Left out, it is ${DEFAULT_ATTRIBUTE}.`, {
    optional: true,
    min: MIN_ATTRIBUTE,
    max: MAX_ATTRIBUTE,
  });
}

const PLAYER_FIELDS = {
  name: NameField('Without one, it goes by its role.', { optional: true }),
  role: EnumField('Left out, its place in the roster decides.', ROLE, { optional: true }),
  speed: AttributeField(EFFECTS.speed),
  agility: AttributeField(EFFECTS.agility),
  throwing: AttributeField(EFFECTS.throwing),
};

const PlayerInput = defineShape(Input('TurboTagPlayerInput', 'A Turbo Tag player.'), PLAYER_FIELDS);
const PlayerView = defineShape(
  Output('TurboTagPlayer', 'A player of a saved Turbo Tag team.'),
  PLAYER_FIELDS,
);

const sizes = { min: 1, max: MAX_TEAM_SIZE };
const ROSTER_FIELDS = {
  size: IntField('This many default players, in place of `players`.', { optional: true, ...sizes }),
  players: ObjectField('The players, in order.', PlayerInput, { optional: true, list: sizes }),
};

@Input(
  'TurboTagSideInput',
  'A Turbo Tag side: saved (`id`), drawn (`random`) or given in place (`size` or `players`).',
)
export class TurboTagSideInput extends SideInput {
  @ROSTER_FIELDS.size size?: number;
  @ROSTER_FIELDS.players players?: GivenPlayer[];
}

export const TurboTagRosterInput = defineShape(
  Input('TurboTagRosterInput', 'The roster of a Turbo Tag team: `size` or `players`.'),
  ROSTER_FIELDS,
);

@Output('TurboTagRoster', 'The roster of a Turbo Tag team.')
export class TurboTagRosterView {
  @ObjectField('The players, in order.', PlayerView, { list: true })
  players!: GivenPlayer[];
}
