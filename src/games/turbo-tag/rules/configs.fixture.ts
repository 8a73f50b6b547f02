import { sideKey, SIDES, type Side } from '../../../engine/side.js';
import type { TurboTagConfig } from './config.js';
import { completePlayers, type GivenPlayer } from './roster.js';
import { DEFAULT_TURBO_TAG_RULES, type TurboTagRules } from './rules.js';

/** A size stands for that many default players. */
export type TeamPlan = number | GivenPlayer[];

export function alike(size: number, player: GivenPlayer = {}): GivenPlayer[] {
  return Array.from({ length: size }, () => player);
}

export function configOf(
  home: TeamPlan,
  away: TeamPlan,
  rules: Partial<TurboTagRules> = {},
): TurboTagConfig {
  const playersOf = (plan: TeamPlan) =>
    completePlayers(typeof plan === 'number' ? alike(plan) : plan);
  return {
    home: { name: 'Blues', color: null, players: playersOf(home) },
    away: { name: 'Reds', color: null, players: playersOf(away) },
    rules: { ...DEFAULT_TURBO_TAG_RULES, ...rules },
  };
}

/** The config with VETERAN on these sides. */
export function playedByVeteran(
  config: TurboTagConfig,
  sides: readonly Side[] = SIDES,
): TurboTagConfig {
  const played = { ...config };
  for (const key of sides.map(sideKey)) played[key] = { ...config[key], playbook: 'VETERAN' };
  return played;
}
