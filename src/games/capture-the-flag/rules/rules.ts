import { clamp } from '../../../engine/geometry.js';
import { defaultsOf, type NumberRule } from '../../../engine/number-rule.js';
import { ticksFor } from '../../../engine/ticks.js';

export const TICK_SECONDS = 0.1;

export const FLAG_NUMBER_RULES = {
  timeLimitSeconds: {
    description: 'The time after which a match without a capture is a draw.',
    default: 600,
    min: 1,
    max: 1800,
    whole: false,
  },
  fieldWidth: {
    description: 'The length of the field, which the line halves.',
    default: 800,
    min: 400,
    max: 2000,
    whole: true,
  },
  fieldHeight: {
    description: 'The breadth of the field.',
    default: 600,
    min: 300,
    max: 1500,
    whole: true,
  },
  reach: {
    description: 'How close is close enough to catch, free, take and capture, centre to centre.',
    default: 12,
    min: 2,
    max: 50,
    whole: false,
  },
  runSpeed: {
    description: 'The units that a player runs in a second.',
    default: 40,
    min: 10,
    max: 100,
    whole: false,
  },
  guardRadius: {
    description: 'How far a team stays from its own flag while no one carries it. 0 is off.',
    default: 30,
    min: 0,
    max: 80,
    whole: false,
  },
  catchRecoverySeconds: {
    description: 'How long a catcher cannot catch again. 0 is off.',
    default: 3,
    min: 0,
    max: 60,
    whole: false,
  },
  freedGraceSeconds: {
    description: 'How long a freed player can neither be caught nor take the flag. 0 is off.',
    default: 3,
    min: 0,
    max: 60,
    whole: false,
  },
  visionRadius: {
    description: 'How far a player sees. At 0, everyone sees the whole field.',
    default: 0,
    min: 0,
    max: 2500,
    whole: false,
  },
  obstaclesPerSide: {
    description: 'With `obstacles`: the rocks and trees in each territory, as far as they fit.',
    default: 7,
    min: 1,
    max: 20,
    whole: true,
  },
  sprintSeconds: {
    description: 'With `stamina`: how long a rested sprinter can sprint.',
    default: 5,
    min: 0.1,
    max: 60,
    whole: false,
  },
  restSeconds: {
    description: 'With `stamina`: how long a tired sprinter takes to recover.',
    default: 6,
    min: 0.1,
    max: 120,
    whole: false,
  },
  sprintMultiplier: {
    description: 'With `stamina`: the speed of a sprint, as a multiple of `runSpeed`.',
    default: 1.5,
    min: 1,
    max: 2,
    whole: false,
  },
  tiredMultiplier: {
    description: 'With `stamina`: the speed of a tired sprinter, as a multiple of `runSpeed`.',
    default: 0.6,
    min: 0.1,
    max: 1,
    whole: false,
  },
  turncoatCatches: {
    description: 'With `turncoats`: how many times a player is caught before it changes team.',
    default: 2,
    min: 1,
    max: 100,
    whole: true,
  },
} satisfies Record<string, NumberRule>;

type NumberRuleName = keyof typeof FLAG_NUMBER_RULES;

export interface FlagRules extends Record<NumberRuleName, number> {
  drill: boolean;
  obstacles: boolean;
  stamina: boolean;
  turncoats: boolean;
}

export const DEFAULT_FLAG_RULES: FlagRules = {
  ...defaultsOf(FLAG_NUMBER_RULES),
  drill: false,
  obstacles: false,
  stamina: false,
  turncoats: false,
};

/** The rules with every number in its bounds: a replay file's config may be damaged. */
export function withinBounds(rules: FlagRules): FlagRules {
  const bounded = { ...DEFAULT_FLAG_RULES, ...rules };
  for (const name of Object.keys(FLAG_NUMBER_RULES) as NumberRuleName[]) {
    const { min, max, default: usual } = FLAG_NUMBER_RULES[name];
    bounded[name] = Number.isFinite(rules[name]) ? clamp(rules[name], min, max) : usual;
  }
  return bounded;
}

export function ticksOf(seconds: number): number {
  return ticksFor(seconds, TICK_SECONDS);
}
