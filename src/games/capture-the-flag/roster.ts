import type { Recruiter } from '../../engine/entry/recruiter.js';
import type { TeamSupport } from '../../engine/game-support.js';
import {
  boolean,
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
import type { FlagLineup } from './rules/config.js';
import { ROLES, type Role } from './rules/roles.js';
import { defaultRoster, drawPlayers, MAX_TEAM_SIZE, MIN_TEAM_SIZE } from './rules/rosters.js';
import type { FlagRules } from './rules/rules.js';

const ROLE = defineEnum(
  'CaptureTheFlagRole',
  'What a player does in Capture the Flag.',
  mapValues(ROLES, (role) => role.description),
);

const PLAYER_FIELDS = {
  name: name('Without one, it goes by its role.', { optional: true }),
  role: oneOf('What it does.', ROLE),
  sprinter: boolean('Whether it sprints and tires, under `rules.stamina`.', { default: false }),
};

const SIZES = { min: 0, max: MAX_TEAM_SIZE };
const AT_LEAST = `A match needs at least ${MIN_TEAM_SIZE}, unless it is a drill.`;

export const ROSTER_FIELDS = {
  size: integer(`So many players in the usual roles, in place of \`players\`. ${AT_LEAST}`, {
    optional: true,
    ...SIZES,
  }),
  players: object(
    `The players, in order. ${AT_LEAST}`,
    inputShape('CaptureTheFlagPlayerInput', 'A player.', PLAYER_FIELDS),
    { optional: true, list: SIZES },
  ),
};

type Roster = Given<typeof ROSTER_FIELDS>;

export const team: TeamSupport<Roster> = {
  member: outputShape('CaptureTheFlagPlayer', 'A player of a saved team.', PLAYER_FIELDS),
  check: (roster) => ({ roster: { players: playersOf(roster) }, uses: [] }),
};

export const recruiter: Partial<Recruiter<Roster, object, FlagRules, FlagLineup>> = {
  needsRoster: true,

  draw: (_rules, opponent, random) => ({
    players: drawPlayers(opponent?.players.length ?? null, random),
  }),

  enlist: (roster) => ({
    players: playersOf(roster).map((one) => ({ ...one, sprinter: one.sprinter ?? false })),
  }),

  appraise({ players: { length } }, { drill }) {
    const message =
      `A team has ${MIN_TEAM_SIZE} to ${MAX_TEAM_SIZE} players, and this one has ${length}. ` +
      'Set rules.drill to play with fewer.';
    return { faults: drill || length >= MIN_TEAM_SIZE ? [] : [{ path: '', message }] };
  },

  settle: (_lineups, rules) => ({ rules, countsForRecords: !rules.drill }),

  division: ({ players }) => `${players.length} a side`,
};

/** The players as a team stores them: a size spelt out, and every field present. */
function playersOf({
  size,
  players,
}: Roster): { name: string | null; role: Role; sprinter: boolean | null }[] {
  if ((size === undefined) === (players === undefined)) {
    throw InvalidInput.at('', 'A team needs exactly one of size and players.');
  }
  const listed: Given<typeof PLAYER_FIELDS>[] = players ?? defaultRoster(size!);
  return listed.map(({ name = null, role, sprinter = null }) => ({ name, role, sprinter }));
}
