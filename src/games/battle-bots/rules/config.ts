import type { MatchConfig } from '../../../engine/game.js';
import type { Build } from './build.js';
import type { BattleBotsRules } from './rules.js';
import type { TacticName } from './tactics.js';

export interface BotDesign extends Build {
  tactic: TacticName;
}

export type BattleBotsConfig = MatchConfig<BotDesign, BattleBotsRules>;
