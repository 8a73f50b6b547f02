export type { FlagLineup } from './config.js';
export type { FlagEvent } from './events.js';
export { captureTheFlag } from '../play.js';
export { ROLE_NAMES, ROLES, type Role } from './roles.js';
export { defaultRoster, drawRoster, MAX_TEAM_SIZE, MIN_TEAM_SIZE } from './rosters.js';
export { DEFAULT_FLAG_RULES, FLAG_NUMBER_RULES, type FlagRules } from './rules.js';
export type { FlagEntrantStatistics, FlagSideStatistics, FlagStatistics } from './statistics.js';
