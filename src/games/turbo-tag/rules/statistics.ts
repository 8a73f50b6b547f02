import type { Match, Team } from './state.js';

export const SCORE_ITEMS = [
  'goalPoints',
  'bandPoints',
  'blockPoints',
  'strippedBonusPoints',
  'heldBandBonusPoints',
] as const;

/** A side's points, by how it came to them. */
export type ScoreItems = Record<(typeof SCORE_ITEMS)[number], number>;

export const EMPTY_BOX_SCORE = {
  points: 0,
  goals: 0,
  shots: 0,
  passes: 0,
  passesCompleted: 0,
  interceptions: 0,
  saves: 0,
  tags: 0,
  tagsMissed: 0,
  blocks: 0,
  bandsStolen: 0,
  bandsLost: 0,
};

export type BoxScore = typeof EMPTY_BOX_SCORE;

export interface TurboTagEntrantStatistics extends BoxScore {
  id: string;
  ownBands: number;
  rivalBands: number;
}

export interface TurboTagStatistics {
  home: ScoreItems;
  away: ScoreItems;
  entrants: TurboTagEntrantStatistics[];
}

export function scoreOf({ points }: Team): number {
  const bonuses = points.strippedBonusPoints + points.heldBandBonusPoints;
  return points.goalPoints + points.bandPoints + points.blockPoints + bonuses;
}

export function statistics({ home, away, players }: Match): TurboTagStatistics {
  return {
    home: { ...home.points },
    away: { ...away.points },
    entrants: players.map(({ id, boxScore, ownBands, rivalBands }) => ({
      id,
      ...boxScore,
      ownBands,
      rivalBands,
    })),
  };
}
