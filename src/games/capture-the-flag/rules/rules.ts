import { clamp } from '../../../engine/geometry.js';
import {
  boolean,
  integer,
  number,
  usually,
  withDefaults,
  type Complete,
} from '../../../engine/input/fields.js';
import { FUEL_RULES } from '../../../engine/programs/program.js';
import { ticksFor } from '../../../engine/ticks.js';

export const TICK_SECONDS = 0.1;
export const MIN_TEAM_SIZE = 6;
export const MAX_TEAM_SIZE = 50;

export const FLAG_NUMBER_RULES = {
  timeLimitSeconds: number(
    'The time after which a match without a capture is a draw.',
    usually(600, [1, 1800]),
  ),
  fieldWidth: integer('The length of the field, which the line halves.', usually(800, [400, 2000])),
  fieldHeight: integer('The breadth of the field.', usually(600, [300, 1500])),
  reach: number(
    'How close is close enough to catch, free, take and capture, centre to centre.',
    usually(12, [2, 50]),
  ),
  runSpeed: number('The units that a player runs in a second.', usually(40, [10, 100])),
  guardRadius: number(
    'How far a team stays from its own flag while no one carries it. 0 is off.',
    usually(30, [0, 80]),
  ),
  catchRecoverySeconds: number(
    'How long a catcher cannot catch again. 0 is off.',
    usually(3, [0, 60]),
  ),
  freedGraceSeconds: number(
    'How long a freed player can neither be caught nor take the flag. 0 is off.',
    usually(3, [0, 60]),
  ),
  visionRadius: number(
    'How far a player sees. At 0, everyone sees the whole field.',
    usually(0, [0, 2500]),
  ),
  obstaclesPerSide: integer(
    'With `obstacles`: the rocks and trees in each territory, as far as they fit.',
    usually(7, [1, 20]),
  ),
  sprintSeconds: number(
    'With `stamina`: how long a rested sprinter can sprint.',
    usually(5, [0.1, 60]),
  ),
  restSeconds: number(
    'With `stamina`: how long a tired sprinter takes to recover.',
    usually(6, [0.1, 120]),
  ),
  sprintMultiplier: number(
    'With `stamina`: the speed of a sprint, as a multiple of `runSpeed`.',
    usually(1.5, [1, 2]),
  ),
  tiredMultiplier: number(
    'With `stamina`: the speed of a tired sprinter, as a multiple of `runSpeed`.',
    usually(0.6, [0.1, 1]),
  ),
  turncoatCatches: integer(
    'With `turncoats`: how many times a player is caught before it changes team.',
    usually(2, [1, 100]),
  ),
  maxTeamSize: integer(
    'The most players that a team may field.',
    usually(MAX_TEAM_SIZE, [MIN_TEAM_SIZE, MAX_TEAM_SIZE]),
  ),
  maxSprinters: integer(
    'With `stamina`: the most sprinters that a team may field.',
    usually(MAX_TEAM_SIZE, [0, MAX_TEAM_SIZE]),
  ),
};

const OFF = { default: false };

export const FLAG_RULES = {
  ...FLAG_NUMBER_RULES,
  drill: boolean('Allows teams of any size from 0. A drill counts for no record.', OFF),
  obstacles: boolean('Puts rocks and trees on the field, which no one passes through.', OFF),
  stamina: boolean('Lets players marked `sprinter` run fast, tire, run slowly and recover.', OFF),
  turncoats: boolean('Makes a player who is caught twice change team.', OFF),
  ...FUEL_RULES,
};

export type FlagRules = Complete<typeof FLAG_RULES>;

export const DEFAULT_FLAG_RULES = withDefaults(FLAG_RULES);

/** The rules with every number in its bounds: a replay file's config may be damaged. */
export function withinBounds(rules: FlagRules): FlagRules {
  const bounded = { ...DEFAULT_FLAG_RULES, ...rules };
  for (const name of Object.keys(FLAG_NUMBER_RULES) as (keyof typeof FLAG_NUMBER_RULES)[]) {
    const { min, max, default: usual } = FLAG_NUMBER_RULES[name];
    bounded[name] = Number.isFinite(rules[name]) ? clamp(rules[name], min, max) : usual;
  }
  return bounded;
}

export function ticksOf(seconds: number): number {
  return ticksFor(seconds, TICK_SECONDS);
}
