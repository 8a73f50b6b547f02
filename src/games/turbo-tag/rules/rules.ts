import {
  integer,
  number,
  usually,
  withDefaults,
  type Complete,
} from '../../../engine/input/fields.js';
import { FUEL_RULES } from '../../../engine/programs/program.js';

export { DEFAULT_ATTRIBUTE, TICK_SECONDS } from './constants.js';

/** The size above which a team gives up bands. */
export const BASE_TEAM_SIZE = 5;
export const MAX_TEAM_SIZE = 9;
export const MIN_ATTRIBUTE = 1;
export const MAX_ATTRIBUTE = 10;

/** Those that every config has. */
export const PLAY_RULES = {
  halfSeconds: integer('The length of each half.', usually(1500, [1, 1800])),
  fieldLength: integer('Metres from goal to goal.', usually(40, [20, 100])),
  fieldWidth: integer('Metres from side to side.', usually(20, [10, 60])),
  goalWidth: number('Metres between the posts.', usually(2.5, [1, 10])),
  minPlayers: integer('The fewest players that a team may field.', usually(5, [1, MAX_TEAM_SIZE])),
  attributeBudget: integer(
    "The most that a player's attributes may add up to.",
    usually(15, [3, 30]),
  ),
  teamBands: integer('The bands of a team of five or fewer, in total.', usually(35, [1, 200])),
  bandsPerExtraPlayer: integer(
    'The bands that each player beyond five costs.',
    usually(2, [0, 20]),
  ),
  runSpeed: number('Metres a second, for a player of speed 5.', usually(3, [1, 10])),
  throwSpeed: number(
    'Metres a second, for a shot by a player of throwing 5.',
    usually(16, [8, 40]),
  ),
  catchReach: number('Metres from which a player can catch the ball.', usually(1, [0.5, 3])),
  tagReach: number('Metres from which a player can tag.', usually(1, [0.5, 5])),
  tagPercent: integer(
    'The chance of a tag between players of equal agility.',
    usually(50, [0, 100]),
  ),
  missSeconds: number('How long a tagger who missed cannot try again.', usually(2, [0, 60])),
  retagSeconds: number(
    'How long before a tagger may tag the same opponent.',
    usually(30, [0, 3600]),
  ),
  blockRadius: number("Metres from a goal's centre in which a tag can block.", usually(5, [0, 50])),
  restartSeconds: number('The least time from a goal to the restart.', usually(8, [0, 60])),
  goalPoints: integer('Points for a goal.', usually(3, [0, 100])),
  bandPoints: integer('Points for stealing a band.', usually(1, [0, 100])),
  blockPoints: integer('Points for a block-by-tag.', usually(1, [0, 100])),
  strippedBonusPoints: integer(
    'Points at the end for each opponent with no band of its own colour.',
    usually(10, [0, 100]),
  ),
  heldBandBonusPoints: integer(
    "Points at the end for each band held of the other team's colour.",
    usually(1, [0, 100]),
  ),
};

export const TURBO_TAG_RULES = { ...PLAY_RULES, ...FUEL_RULES };

export type TurboTagRules = Complete<typeof TURBO_TAG_RULES>;

export const DEFAULT_TURBO_TAG_RULES = withDefaults(TURBO_TAG_RULES);
