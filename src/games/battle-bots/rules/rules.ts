import { TOLERANCE } from '../../../engine/geometry.js';
import type { Fault } from '../../../engine/input/fault.js';
import {
  integer,
  number,
  usually,
  withDefaults,
  type Complete,
} from '../../../engine/input/fields.js';
import { FUEL_RULES } from '../../../engine/programs/program.js';
import { MAX_POINTS, type BotParts } from './build.js';

export const TICK_SECONDS = 0.1;

const MAX_ARENA_SIZE = 100;

export const BATTLE_BOTS_RULES = {
  maxPoints: integer(
    'The points that a bot may spend. A saved bot never has more than the default.',
    usually(MAX_POINTS, [0, 20]),
  ),
  arenaSize: number(
    'The length of each wall of the square arena.',
    usually(30, [10, MAX_ARENA_SIZE]),
  ),
  timeLimitSeconds: number(
    'When a duel that both bots survive is decided on damage.',
    usually(300, [1, 3600]),
  ),
  forwardSpeed: number('Units a second that a bot drives forward.', usually(2, [0.1, 5])),
  reverseSpeed: number('Units a second that a bot drives in reverse.', usually(1, [0, 5])),
  turnDegreesPerSecond: number('How fast a bot turns.', usually(180, [10, 720])),
  aimToleranceDegrees: number(
    "How far from its enemy's centre a bot may point and still fire.",
    usually(15, [1, 90]),
  ),
  startDistance: number(
    'Starts the bots this far apart, edge to edge, facing each other. Left out, places and headings are drawn from the seed.',
    { optional: true, min: 0, max: MAX_ARENA_SIZE },
  ),
  ...FUEL_RULES,
};

export type BattleBotsRules = Complete<typeof BATTLE_BOTS_RULES>;

export const DEFAULT_BOT_RULES = withDefaults(BATTLE_BOTS_RULES);

export function checkStartDistance(
  rules: BattleBotsRules,
  home: BotParts,
  away: BotParts,
): Fault[] {
  const { startDistance, arenaSize } = rules;
  const room = arenaSize - 2 * (home.chassis.radius + away.chassis.radius);
  if (startDistance === null || startDistance <= room + TOLERANCE) return [];
  const message = `In an arena of size ${arenaSize}, these bots can start at most ${Number(room.toFixed(6))} apart.`;
  return [{ path: 'rules.startDistance', message }];
}
