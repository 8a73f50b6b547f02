import type { Tactic } from '../state.js';
import { charge, hold } from './direct.js';
import { kite } from './kite.js';

export const TACTICS = {
  CHARGE: {
    description: 'Closes in until the enemy is in range, and keeps it there.',
    decide: charge,
  },
  KITE: {
    description: 'Fires from the edge of its own range, and backs away while it recharges.',
    decide: kite,
  },
  HOLD: { description: 'Never drives, and only turns to aim.', decide: hold },
} satisfies Record<string, { description: string; decide: Tactic }>;

export type TacticName = keyof typeof TACTICS;

export const TACTIC_NAMES = Object.keys(TACTICS) as TacticName[];
export const DEFAULT_TACTIC: TacticName = 'CHARGE';
