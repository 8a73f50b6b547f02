export { ROLES } from './roles.js';
export type { RoleName, TurboTagConfig, TurboTagLineup } from './config.js';
export type { TurboTagEvent } from './events.js';
export { turboTag } from '../play.js';
export {
  checkPlayers,
  DEFAULT_ROLES,
  drawPlayers,
  withDefaults,
  type GivenPlayer,
} from './roster.js';
export {
  DEFAULT_ATTRIBUTE,
  DEFAULT_TURBO_TAG_RULES,
  MAX_ATTRIBUTE,
  MAX_TEAM_SIZE,
  MIN_ATTRIBUTE,
  TURBO_TAG_NUMBER_RULES,
  type TurboTagRules,
} from './rules.js';
export type { ScoreItems, TurboTagEntrantStatistics, TurboTagStatistics } from './statistics.js';
