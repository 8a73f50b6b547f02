import type { Side } from '../../../engine/side.js';

/** What decided a duel that both bots survived. */
export type Basis = 'HEALTH_SHARE' | 'DAMAGE_DEALT' | 'COIN';

export type BattleBotsEvent =
  | { type: 'SHOT'; shooter: string; target: string; hit: boolean; damage: number; health: number }
  | { type: 'DESTROYED'; target: string }
  | { type: 'DECISION'; side: Side; basis: Basis };
