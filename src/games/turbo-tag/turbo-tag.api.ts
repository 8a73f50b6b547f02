import { termsOf } from '../../entrants/catalogue/game.shapes.js';
import { Input } from '../../platform/shapes/shape.js';
import type { GameApi } from '../game-api.js';
import { numberRulesInput } from '../number-rules.input.js';
import { teamSizeSearch } from '../team-size-search.js';
import { TURBO_TAG_EVENTS } from './events.view.js';
import { TURBO_TAG_EXAMPLES } from './examples.js';
import { checkRoster } from './players.js';
import { turboTagRecruiter } from './recruiter.js';
import {
  PLAYER_ATTRIBUTES,
  TurboTagRosterInput,
  TurboTagRosterView,
  TurboTagSideInput,
} from './roster.shapes.js';
import {
  DEFAULT_TURBO_TAG_RULES,
  MAX_TEAM_SIZE,
  ROLES,
  TURBO_TAG_NUMBER_RULES,
  turboTag,
} from './rules/index.js';
import { TurboTagStatisticsView } from './statistics.view.js';

@Input('TurboTagRulesInput', 'The rules of a Turbo Tag match.')
class TurboTagRulesInput extends numberRulesInput(TURBO_TAG_NUMBER_RULES) {}

export const turboTagApi: GameApi = {
  engine: turboTag,
  title: 'Turbo Tag',
  description: "Two teams throw a ball into each other's goal, and tag each other to steal bands.",
  sideInput: TurboTagSideInput,
  rulesInput: TurboTagRulesInput,
  recruiter: turboTagRecruiter,
  team: { input: TurboTagRosterInput, view: TurboTagRosterView, check: checkRoster },
  search: teamSizeSearch(7000, { usual: DEFAULT_TURBO_TAG_RULES.minPlayers, max: MAX_TEAM_SIZE }),
  examples: TURBO_TAG_EXAMPLES,
  events: TURBO_TAG_EVENTS,
  statistics: TurboTagStatisticsView,
  catalogue: { roles: termsOf(ROLES), attributes: PLAYER_ATTRIBUTES },
};
