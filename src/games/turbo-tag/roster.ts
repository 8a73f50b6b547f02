import type { Recruiter } from '../../engine/entry/recruiter.js';
import type { Attribute, TeamSupport } from '../../engine/game-support.js';
import {
  defineEnum,
  inputShape,
  integer,
  name,
  object,
  oneOf,
  outputShape,
  type Given,
} from '../../engine/input/fields.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { mapValues } from '../../engine/input/json.js';
import type { TurboTagLineup } from './rules/config.js';
import { ROLES } from './rules/roles.js';
import {
  checkPlayers,
  DEFAULT_ROLES,
  drawPlayers,
  completePlayers,
  type GivenPlayer,
} from './rules/roster.js';
import {
  DEFAULT_ATTRIBUTE,
  MAX_ATTRIBUTE,
  MAX_TEAM_SIZE,
  MIN_ATTRIBUTE,
  type TurboTagRules,
} from './rules/rules.js';

const ROLE = defineEnum(
  'TurboTagRole',
  'How a Turbo Tag player plays.',
  mapValues(ROLES, (role) => role.description),
);

const EFFECTS = {
  speed: 'How fast it runs.',
  agility: 'How well it tags, dodges, intercepts and jumps.',
  throwing: 'How hard and true it throws.',
};
const LEVELS = { min: MIN_ATTRIBUTE, max: MAX_ATTRIBUTE };

export const PLAYER_ATTRIBUTES = Object.entries(EFFECTS).map(([name, description]): Attribute => ({
  name,
  description,
  part: null,
  default: DEFAULT_ATTRIBUTE,
  ...LEVELS,
  step: 1,
  pointsPerStep: 1,
}));

const PLAYER_FIELDS = {
  name: name('Without one, it goes by its role.', { optional: true }),
  role: oneOf('Left out, its place in the roster decides.', ROLE, { optional: true }),
  ...mapValues(EFFECTS, (effect) =>
    integer(`${effect} Left out, it is ${DEFAULT_ATTRIBUTE}.`, { optional: true, ...LEVELS }),
  ),
};

const SIZES = { min: 1, max: MAX_TEAM_SIZE };

export const ROSTER_FIELDS = {
  size: integer('This many default players, in place of `players`.', { optional: true, ...SIZES }),
  players: object(
    'The players, in order.',
    inputShape('TurboTagPlayerInput', 'A Turbo Tag player.', PLAYER_FIELDS),
    { optional: true, list: SIZES },
  ),
};

type Roster = Given<typeof ROSTER_FIELDS>;

export const team: TeamSupport<Roster> = {
  member: outputShape('TurboTagPlayer', 'A player of a saved Turbo Tag team.', PLAYER_FIELDS),
  check(roster) {
    const players = playersOf(roster).map((player, place) => ({
      ...mapValues(PLAYER_FIELDS, (_field, name) => player[name] ?? null),
      // Spelt out, or a player of all defaults would be an empty row in the team's file.
      role: player.role ?? DEFAULT_ROLES[place],
    }));
    return { roster: { players }, uses: [] };
  },
};

export const recruiter: Partial<Recruiter<Roster, object, TurboTagRules, TurboTagLineup>> = {
  needsRoster: true,
  draw: (rules, _opponent, random) => ({
    players: drawPlayers(rules, random).map(({ name: _name, ...player }) => player),
  }),
  enlist: (roster) => ({ players: completePlayers(playersOf(roster)) }),
  appraise: ({ players }, rules) => ({ faults: checkPlayers(players, rules) }),
};

function playersOf({ size, players }: Roster): GivenPlayer[] {
  if (players && size === undefined) return players;
  if (size !== undefined && !players) return Array.from({ length: size }, () => ({}));
  throw InvalidInput.at('', 'A team needs exactly one of size and players.');
}
