import { integer, object, outputShape, text, type Complete } from '../../../engine/input/fields.js';
import { mapValues } from '../../../engine/input/json.js';
import type { Match, Team } from './state.js';

const SCORE = outputShape('TurboTagScore', "The items that add up to a side's score.", {
  goalPoints: integer('From goals.'),
  bandPoints: integer('From stolen bands.'),
  blockPoints: integer('From blocks-by-tag.'),
  strippedBonusPoints: integer('From opponents left with no band of their own colour.'),
  heldBandBonusPoints: integer("From the other team's bands, held at the end."),
});

const DEEDS = {
  points: integer('From its goals, bands and blocks.'),
  goals: integer('Not counting own goals.'),
  shots: integer('Its throws at goal.'),
  passes: integer('Its throws to team-mates.'),
  passesCompleted: integer('Its passes that a team-mate caught.'),
  interceptions: integer("The opponents' passes that it caught."),
  saves: integer("The opponents' shots that it caught."),
  tags: integer('Its tags that landed.'),
  tagsMissed: integer('Its tags that were dodged.'),
  blocks: integer('Its blocks-by-tag.'),
  bandsStolen: integer('The bands that it took, of either colour.'),
  bandsLost: integer('The bands that were taken from it.'),
};

const PLAYER_TOTALS = outputShape('TurboTagEntrantStatistics', "One player's box score.", {
  id: text('Such as `home-0`.', { graphQlName: 'entityId' }),
  ...DEEDS,
  ownBands: integer('The bands of its own colour that it holds at the end.'),
  rivalBands: integer('The bands of the other colour that it holds at the end.'),
});

export const TURBO_TAG_STATISTICS = {
  home: object("HOME's score, itemised.", SCORE),
  away: object("AWAY's score, itemised.", SCORE),
  entrants: object("HOME's players, then AWAY's.", PLAYER_TOTALS, { list: true }),
};

export type TurboTagStatistics = Complete<typeof TURBO_TAG_STATISTICS>;
export type ScoreItems = Complete<typeof SCORE.fields>;
export type BoxScore = Complete<typeof DEEDS>;

export const SCORE_ITEMS = Object.keys(SCORE.fields) as (keyof ScoreItems)[];
export const EMPTY_BOX_SCORE: BoxScore = mapValues(DEEDS, () => 0);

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
