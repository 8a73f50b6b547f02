import type { RoleName } from '../../rules/config.js';

/** How a role leans the choices that every player makes. */
export interface Habits {
  /** Multiplies what it thinks of a shot, and of a run with the ball, against a pass. */
  shooting: number;
  dribbling: number;
  /** The shares of the field, from its own goal, between which it presses the holder. */
  pressesFrom: number;
  pressesTo: number;
}

export const HABITS: Record<RoleName, Habits> = {
  STRIKER: { shooting: 1.5, dribbling: 1, pressesFrom: 0.4, pressesTo: 1 },
  PLAYMAKER: { shooting: 1, dribbling: 0.95, pressesFrom: 0, pressesTo: 0.8 },
  HUNTER: { shooting: 1, dribbling: 0.9, pressesFrom: 0, pressesTo: 1 },
  DEFENDER: { shooting: 1, dribbling: 0.85, pressesFrom: 0, pressesTo: 0.45 },
  KEEPER: { shooting: 1, dribbling: 0.5, pressesFrom: 0, pressesTo: 0 },
};
