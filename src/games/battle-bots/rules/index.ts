export { drawBuild } from './build-space.js';
export * from './build.js';
export type { BotDesign } from './config.js';
export type { BattleBotsEvent } from './events.js';
export { battleBots } from '../play.js';
export {
  BOT_NUMBER_RULES,
  checkStartDistance,
  DEFAULT_BOT_RULES,
  type BattleBotsRules,
} from './rules.js';
export type { BattleBotsStatistics, BotStatistics } from './statistics.js';
export { DEFAULT_TACTIC, TACTIC_NAMES, TACTICS, type TacticName } from './tactics.js';
