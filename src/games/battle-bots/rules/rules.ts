import { TOLERANCE } from '../../../engine/geometry.js';
import type { Fault } from '../../../engine/input/fault.js';
import { defaultsOf, type NumberRule } from '../../../engine/number-rule.js';
import { MAX_POINTS, type Build } from './build.js';

export const TICK_SECONDS = 0.1;

export const BOT_NUMBER_RULES = {
  maxPoints: {
    description: 'The points that a bot may spend. A saved bot never has more than the default.',
    default: MAX_POINTS,
    min: 0,
    max: 20,
    whole: true,
  },
  arenaSize: {
    description: 'The length of each wall of the square arena.',
    default: 30,
    min: 10,
    max: 100,
    whole: false,
  },
  timeLimitSeconds: {
    description: 'When a duel that both bots survive is decided on damage.',
    default: 300,
    min: 1,
    max: 3600,
    whole: false,
  },
  forwardSpeed: {
    description: 'Units a second that a bot drives forward.',
    default: 2,
    min: 0.1,
    max: 5,
    whole: false,
  },
  reverseSpeed: {
    description: 'Units a second that a bot drives in reverse.',
    default: 1,
    min: 0,
    max: 5,
    whole: false,
  },
  turnDegreesPerSecond: {
    description: 'How fast a bot turns.',
    default: 180,
    min: 10,
    max: 720,
    whole: false,
  },
  aimToleranceDegrees: {
    description: "How far from its enemy's centre a bot may point and still fire.",
    default: 15,
    min: 1,
    max: 90,
    whole: false,
  },
} satisfies Record<string, NumberRule>;

export interface BattleBotsRules extends Record<keyof typeof BOT_NUMBER_RULES, number> {
  /** Edge to edge. Null draws the places and headings from the seed. */
  startDistance: number | null;
}

export const DEFAULT_BOT_RULES: BattleBotsRules = {
  ...defaultsOf(BOT_NUMBER_RULES),
  startDistance: null,
};

export function checkStartDistance(rules: BattleBotsRules, home: Build, away: Build): Fault[] {
  const { startDistance, arenaSize } = rules;
  const room = arenaSize - 2 * (home.chassis.radius + away.chassis.radius);
  if (startDistance === null || startDistance <= room + TOLERANCE) return [];
  const message = `In an arena of size ${arenaSize}, these bots can start at most ${Number(room.toFixed(6))} apart.`;
  return [{ path: 'rules.startDistance', message }];
}
