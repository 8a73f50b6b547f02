import { termsOf } from '../../entrants/catalogue/game.shapes.js';
import type { GameApi } from '../game-api.js';
import { teamSizeSearch } from '../team-size-search.js';
import { FLAG_EVENTS } from './events.view.js';
import { FLAG_EXAMPLES } from './examples.js';
import { flagRecruiter, playersOf } from './recruiter.js';
import { FlagRosterInput, FlagRosterView, FlagSideInput } from './roster.shapes.js';
import { FlagRulesInput } from './rules.input.js';
import { captureTheFlag, MAX_TEAM_SIZE, MIN_TEAM_SIZE, ROLES } from './rules/index.js';
import { FlagStatisticsView } from './statistics.view.js';

export const captureTheFlagApi: GameApi = {
  engine: captureTheFlag,
  title: 'Capture the Flag',
  description: "Two teams race to bring the other's flag home, and jail the intruders they catch.",
  sideInput: FlagSideInput,
  rulesInput: FlagRulesInput,
  recruiter: flagRecruiter,
  team: {
    input: FlagRosterInput,
    view: FlagRosterView,
    check: (roster) => ({ roster: { players: playersOf(roster) }, uses: [] }),
  },
  search: teamSizeSearch(30_000, { usual: MIN_TEAM_SIZE, max: MAX_TEAM_SIZE }),
  examples: FLAG_EXAMPLES,
  events: FLAG_EVENTS,
  statistics: FlagStatisticsView,
  catalogue: { roles: termsOf(ROLES) },
};
