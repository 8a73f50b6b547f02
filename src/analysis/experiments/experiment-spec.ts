import type { MatchConfig } from '../../engine/game.js';

/** All that decides an experiment. */
export interface ExperimentSpec {
  game: string;
  seed: string;
  config: MatchConfig;
  swapSides: boolean;
  /** The matches to play, or with a precision, the most that may be played. */
  trials: number;
  /** The half-width that the interval of the home win rate should come down to. */
  precision: number | null;
  /** The same sides and rules as a match takes them, for the examples. */
  matchUp: { home: object; away: object; rules?: object };
}

/** A seed is played once, or once from each side. Either way it is one sample of an interval. */
export function matchesPerSeed({ swapSides }: Pick<ExperimentSpec, 'swapSides'>): number {
  return swapSides ? 2 : 1;
}
