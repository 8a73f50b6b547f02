import type { MatchConfig } from '../../../engine/game.js';
import type { BotParts } from './build.js';
import type { BattleBotsRules } from './rules.js';
import type { TacticName } from './tactics.js';

export interface BotLineup extends BotParts {
  tactic: TacticName;
}

export type BattleBotsConfig = MatchConfig<BotLineup, BattleBotsRules>;
