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
import {
  defaultRoster,
  drawPlayers,
  mostSprinters,
  withAllowedSprinters,
} from './rules/rosters.js';
import { DEFAULT_FLAG_RULES, MAX_TEAM_SIZE, MIN_TEAM_SIZE, type FlagRules } from './rules/rules.js';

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
  check: (roster) => ({ roster: { players: playersOf(roster, DEFAULT_FLAG_RULES) }, uses: [] }),
};

export const recruiter: Partial<Recruiter<Roster, object, FlagRules, FlagLineup>> = {
  needsRoster: true,

  draw: (rules, opponent, random) => ({
    players: drawPlayers(opponent?.players.length ?? null, rules, random),
  }),

  enlist: (roster, rules) => ({
    players: playersOf(roster, rules).map((one) => ({ ...one, sprinter: one.sprinter ?? false })),
  }),

  appraise: (lineup, rules) => ({
    faults: reasonsToBar(lineup, rules).map((message) => ({ path: '', message })),
  }),

  settle: (_lineups, rules) => ({ rules, countsForRecords: !rules.drill }),

  division: ({ players }) => `${players.length} a side`,
};

function reasonsToBar({ players }: FlagLineup, rules: FlagRules): string[] {
  const { drill, maxTeamSize, maxSprinters } = rules;
  const { length } = players;
  const sprinters = players.filter(({ sprinter }) => sprinter).length;
  const reasons: string[] = [];
  if (!drill && length < MIN_TEAM_SIZE) {
    const sizes = maxTeamSize > MIN_TEAM_SIZE ? `${MIN_TEAM_SIZE} to ${maxTeamSize}` : maxTeamSize;
    reasons.push(
      `A team has ${sizes} players, and this one has ${length}. Set rules.drill to play with fewer.`,
    );
  }
  if (length > maxTeamSize) {
    reasons.push(`This team has ${length} players, but rules.maxTeamSize allows ${maxTeamSize}.`);
  }
  if (sprinters > mostSprinters(rules)) {
    const counted = sprinters === 1 ? 'a sprinter' : `${sprinters} sprinters`;
    reasons.push(`This team has ${counted}, but rules.maxSprinters allows ${maxSprinters}.`);
  }
  return reasons;
}

/** The players as a team stores them: a size spelt out, and every field present. */
function playersOf(
  { size, players }: Roster,
  rules: FlagRules,
): { name: string | null; role: Role; sprinter: boolean | null }[] {
  if ((size === undefined) === (players === undefined)) {
    throw InvalidInput.at('', 'A team needs exactly one of size and players.');
  }
  const listed: Given<typeof PLAYER_FIELDS>[] =
    players ?? withAllowedSprinters(defaultRoster(size!), rules);
  return listed.map(({ name = null, role, sprinter = null }) => ({ name, role, sprinter }));
}
