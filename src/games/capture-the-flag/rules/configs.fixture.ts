import type { FlagConfig, FlagPlayer } from './config.js';
import { defaultRoster } from './rosters.js';
import { DEFAULT_FLAG_RULES, type FlagRules } from './rules.js';

/** A default team's size, or its players. */
export type Roster = number | (FlagPlayer['role'] | Omit<FlagPlayer, 'name'>)[];

export const EVERY_OPTION = { obstacles: true, visionRadius: 120, stamina: true, turncoats: true };

export function configOf(home: Roster, away: Roster, rules: Partial<FlagRules> = {}): FlagConfig {
  return {
    home: { name: 'Blues', color: null, players: playersOf(home) },
    away: { name: 'Reds', color: null, players: playersOf(away) },
    rules: { ...DEFAULT_FLAG_RULES, ...rules },
  };
}

export function veterans({ home, away, rules }: FlagConfig): FlagConfig {
  return { home: { ...home, playbook: 'VETERAN' }, away: { ...away, playbook: 'VETERAN' }, rules };
}

function playersOf(roster: Roster): FlagPlayer[] {
  return (typeof roster === 'number' ? defaultRoster(roster) : roster).map((player) =>
    typeof player === 'string'
      ? { name: null, role: player, sprinter: false }
      : { name: null, ...player },
  );
}
