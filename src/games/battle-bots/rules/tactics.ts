export const TACTICS = {
  CHARGE: { description: 'Closes in until the enemy is in range, and keeps it there.' },
  KITE: { description: 'Fires from the edge of its own range, and backs away while it recharges.' },
  HOLD: { description: 'Never drives, and only turns to aim.' },
};

export type TacticName = keyof typeof TACTICS;

export const TACTIC_NAMES = Object.keys(TACTICS) as TacticName[];
export const DEFAULT_TACTIC: TacticName = 'CHARGE';
