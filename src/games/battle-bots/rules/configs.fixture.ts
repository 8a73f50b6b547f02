import { chassisOf, weaponOf, type Chassis, type Weapon } from './build.js';
import type { BattleBotsConfig, BotLineup } from './config.js';
import { DEFAULT_BOT_RULES, type BattleBotsRules } from './rules.js';
import type { TacticName } from './tactics.js';

export function bot(tactic: TacticName, numbers: Partial<Chassis & Weapon> = {}): BotLineup {
  return { tactic, chassis: chassisOf(numbers), weapon: weaponOf(numbers) };
}

export function configOf(
  home: BotLineup,
  away: BotLineup,
  rules: Partial<BattleBotsRules> = {},
): BattleBotsConfig {
  return {
    home: { name: 'Zap', color: null, ...home },
    away: { name: 'Crusher', color: null, ...away },
    rules: { ...DEFAULT_BOT_RULES, ...rules },
  };
}
