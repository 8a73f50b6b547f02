export { ABILITY_NAMES, type AbilityName } from './abilities/ability.js';
export { ABILITIES } from './abilities/catalogue.js';
export { checkClass } from './check-class.js';
export {
  BASE_CLASS_KEYS,
  BUILT_IN_CLASSES,
  findBuiltInClass,
  type CharacterClass,
  type ClassDesign,
  type ClassStats,
} from './classes.js';
export { MAX_TEAM_SIZE, type Row, type RpgLineup } from './config.js';
export type { RpgEvent } from './events.js';
export { rpg } from '../play.js';
export { checkSpending, DEFAULT_GOLD, MAX_GOLD, settleGold, teamCost } from './gold.js';
export { defaultRow, drawRandomTeam } from './random-team.js';
export { DEFAULT_RPG_RULES, RPG_NUMBER_RULES, type RpgRules } from './rules.js';
export type { TeamScope } from './space.js';
export type { RpgEntrantStatistics, RpgStatistics } from './statistics.js';
