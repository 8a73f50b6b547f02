import { savedTeam } from '../../engine/entry/saved-team.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import type { Recruiter } from '../game-api.js';
import type { FlagPlayerInput, FlagRoster } from './roster.shapes.js';
import {
  captureTheFlag,
  DEFAULT_FLAG_RULES,
  defaultRoster,
  drawRoster,
  MAX_TEAM_SIZE,
  MIN_TEAM_SIZE,
  type FlagLineup,
  type FlagRules,
} from './rules/index.js';

type FlagSquad = Pick<FlagLineup, 'players'>;

export const flagRecruiter: Recruiter<FlagRoster, FlagRules, FlagRules, FlagSquad> = {
  rosterFields: ['size', 'players'],

  terms: (given) => ({ ...DEFAULT_FLAG_RULES, ...given }),

  saved: (id, lookup) => savedTeam(captureTheFlag.id, id, lookup),

  draw: (_rules, opponent, random) => ({
    players: drawRoster(opponent?.players.length ?? null, random),
  }),

  enlist(roster) {
    const players = playersOf(roster).map((one) => ({ ...one, sprinter: one.sprinter ?? false }));
    return { squad: { players }, memberIds: [] };
  },

  appraise({ players: { length } }, { drill }) {
    const message =
      `A team has ${MIN_TEAM_SIZE} to ${MAX_TEAM_SIZE} players, and this one has ${length}. ` +
      'Set rules.drill to play with fewer.';
    const isLegal = drill || length >= MIN_TEAM_SIZE;
    return { cost: null, points: null, faults: isLegal ? [] : [{ path: '', message }] };
  },

  settle: (_squads, rules) => ({ rules, countsForRecords: !rules.drill }),
};

/** The players as a team stores them: a size spelt out, and every field present. */
export function playersOf({ size, players }: FlagRoster): Required<FlagPlayerInput>[] {
  if ((size === undefined) === (players === undefined)) {
    throw InvalidInput.at('', 'A team needs exactly one of size and players.');
  }
  const listed: FlagPlayerInput[] = players ?? defaultRoster(size!);
  return listed.map(({ name = null, role, sprinter = null }) => ({ name, role, sprinter }));
}
