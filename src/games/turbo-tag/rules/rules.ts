import { defaultsOf, type NumberRule } from '../../../engine/number-rule.js';

export const TICK_SECONDS = 0.25;
/** The size above which a team gives up bands. */
export const BASE_TEAM_SIZE = 5;
export const MAX_TEAM_SIZE = 9;
export const MIN_ATTRIBUTE = 1;
export const MAX_ATTRIBUTE = 10;
export const DEFAULT_ATTRIBUTE = 5;

type Bounds = [usual: number, min: number, max: number];

function measure(description: string, [usual, min, max]: Bounds): NumberRule {
  return { description, default: usual, min, max, whole: false };
}

function count(description: string, bounds: Bounds): NumberRule {
  return { ...measure(description, bounds), whole: true };
}

export const TURBO_TAG_NUMBER_RULES = {
  halfSeconds: count('The length of each half.', [1500, 1, 1800]),
  fieldLength: count('Metres from goal to goal.', [40, 20, 100]),
  fieldWidth: count('Metres from side to side.', [20, 10, 60]),
  goalWidth: measure('Metres between the posts.', [2.5, 1, 10]),
  minPlayers: count('The fewest players that a team may field.', [5, 1, MAX_TEAM_SIZE]),
  attributeBudget: count("The most that a player's attributes may add up to.", [15, 3, 30]),
  teamBands: count('The bands of a team of five or fewer, in total.', [35, 1, 200]),
  bandsPerExtraPlayer: count('The bands that each player beyond five costs.', [2, 0, 20]),
  runSpeed: measure('Metres a second, for a player of speed 5.', [3, 1, 10]),
  throwSpeed: measure('Metres a second, for a shot by a player of throwing 5.', [16, 8, 40]),
  catchReach: measure('Metres from which a player can catch the ball.', [1, 0.5, 3]),
  tagReach: measure('Metres from which a player can tag.', [1, 0.5, 5]),
  tagPercent: count('The chance of a tag between players of equal agility.', [50, 0, 100]),
  missSeconds: measure('How long a tagger who missed cannot try again.', [2, 0, 60]),
  retagSeconds: measure('How long before a tagger may tag the same opponent.', [30, 0, 3600]),
  blockRadius: measure("Metres from a goal's centre in which a tag can block.", [5, 0, 50]),
  restartSeconds: measure('The least time from a goal to the restart.', [8, 0, 60]),
  goalPoints: count('Points for a goal.', [3, 0, 100]),
  bandPoints: count('Points for stealing a band.', [1, 0, 100]),
  blockPoints: count('Points for a block-by-tag.', [1, 0, 100]),
  strippedBonusPoints: count(
    'Points at the end for each opponent with no band of its own colour.',
    [10, 0, 100],
  ),
  heldBandBonusPoints: count(
    "Points at the end for each band held of the other team's colour.",
    [1, 0, 100],
  ),
};

export type TurboTagRules = Record<keyof typeof TURBO_TAG_NUMBER_RULES, number>;

export const DEFAULT_TURBO_TAG_RULES: TurboTagRules = defaultsOf(TURBO_TAG_NUMBER_RULES);
