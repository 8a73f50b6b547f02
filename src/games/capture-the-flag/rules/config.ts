import type { MatchConfig } from '../../../engine/game.js';
import type { Dummy, Role } from './roles.js';
import type { FlagRules } from './rules.js';

export interface FlagPlayer {
  /** Null for a player that goes by its role. */
  name: string | null;
  role: Role | Dummy;
  sprinter: boolean;
}

export interface FlagLineup {
  players: FlagPlayer[];
}

export type FlagConfig = MatchConfig<FlagLineup, FlagRules>;
