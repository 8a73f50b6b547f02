import type { MatchConfig } from '../../../engine/game.js';
import type { TurboTagRules } from './rules.js';

export type RoleName = 'STRIKER' | 'PLAYMAKER' | 'HUNTER' | 'DEFENDER' | 'KEEPER';

export const ATTRIBUTES = ['speed', 'agility', 'throwing'] as const;
export type Attributes = Record<(typeof ATTRIBUTES)[number], number>;

export interface PlayerDesign extends Attributes {
  name: string | null;
  role: RoleName;
}

export interface TurboTagLineup {
  players: PlayerDesign[];
}

export type TurboTagConfig = MatchConfig<TurboTagLineup, TurboTagRules>;
