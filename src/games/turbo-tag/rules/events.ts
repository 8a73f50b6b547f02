import type { Emit } from '../../../engine/game.js';
import type { Side } from '../../../engine/side.js';

export type BonusKind = 'STRIPPED_PLAYERS' | 'HELD_BANDS';

export type TurboTagEvent =
  | { type: 'JUMP_BALL'; player: string; side: Side; half: number }
  | { type: 'PASS'; player: string; target: string }
  | { type: 'GOAL_ATTEMPT'; shooter: string; x: number; y: number }
  | { type: 'PASS_CAUGHT'; player: string }
  | { type: 'INTERCEPTION'; player: string }
  | { type: 'SAVE'; player: string }
  | { type: 'PICKUP'; player: string }
  | { type: 'GOAL'; side: Side; shooter: string; ownGoal: boolean; points: number }
  | { type: 'RESTART'; player: string; side: Side }
  | {
      type: 'TAG';
      tagger: string;
      target: string;
      band: Side | null;
      block: boolean;
      points: number;
      x: number;
      y: number;
    }
  | { type: 'TAG_MISSED'; tagger: string; target: string }
  | { type: 'TURNOVER'; player: string; target: string }
  | { type: 'HALF_ENDED'; half: number; homePoints: number; awayPoints: number }
  | { type: 'BONUS'; side: Side; points: number; bonus: BonusKind; count: number };

export type TurboTagEmit = Emit<TurboTagEvent>;
