import { savedTeam } from '../../engine/entry/saved-team.js';
import type { Recruiter } from '../game-api.js';
import { playersOf } from './players.js';
import type { TurboTagRoster } from './roster.shapes.js';
import {
  checkPlayers,
  DEFAULT_TURBO_TAG_RULES,
  drawPlayers,
  turboTag,
  withDefaults,
  type TurboTagLineup,
  type TurboTagRules,
} from './rules/index.js';

type Squad = Pick<TurboTagLineup, 'players'>;

export const turboTagRecruiter: Recruiter<TurboTagRoster, TurboTagRules, TurboTagRules, Squad> = {
  rosterFields: ['size', 'players'],
  terms: (rules) => ({ ...DEFAULT_TURBO_TAG_RULES, ...rules }),
  saved: (id, lookup) => savedTeam(turboTag.id, id, lookup),
  draw: (rules, _opponent, random) => ({
    players: drawPlayers(rules, random).map(({ name: _name, ...player }) => player),
  }),
  enlist: (roster) => ({ squad: { players: withDefaults(playersOf(roster)) }, memberIds: [] }),
  appraise: ({ players }, rules) => ({
    cost: null,
    points: null,
    faults: checkPlayers(players, rules),
  }),
  settle: (_squads, rules) => ({ rules, countsForRecords: true }),
};
