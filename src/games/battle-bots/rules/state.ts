import type { Outcome, Seen } from '../../../engine/game.js';
import type { Point } from '../../../engine/geometry.js';
import type { Side } from '../../../engine/side.js';
import type { Weapon } from './build.js';
import type { TacticName } from './tactics.js';

/** What an order may say that a bot is doing. */
export const ACTIVITIES = ['approaching', 'retreating', 'aiming', 'firing', 'recharging'] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** Directions are unit vectors, not angles, so that a tick needs no trigonometry. */
export interface Bot extends Point {
  readonly id: string;
  readonly side: Side;
  readonly radius: number;
  readonly maxHealth: number;
  readonly weapon: Readonly<Weapon>;
  readonly rechargeTicks: number;
  readonly facing: Point;
  /** How far it drove in the last tick: negative in reverse. */
  drive: number;
  /** What its last order said that it was doing. */
  activity: Activity | undefined;
  health: number;
  /** 0 when it is charged. At 1, it can fire in the tick that is being decided. */
  ticksToCharge: number;
  shots: number;
  hits: number;
  distanceDriven: number;
}

/** The rules, as amounts for one tick. */
export interface Physics {
  readonly arenaSize: number;
  readonly forwardStep: number;
  readonly reverseStep: number;
  readonly turnDegrees: number;
  /** The cosine and sine of `turnDegrees`. */
  readonly turn: Readonly<Point>;
  /** The cosine and sine of the aim tolerance. */
  readonly aim: Readonly<Point>;
}

/** A bot with its view of the duel. */
export interface Combatant {
  readonly self: Bot;
  readonly enemy: Bot;
  readonly tactic: TacticName;
  readonly physics: Physics;
  /** The direction of the enemy. */
  readonly bearing: Point;
  /** The distance to the enemy, edge to edge. */
  gap: number;
  /** Where this tick's drive would take it. */
  readonly destination: Point;
}

/** All that a side may know. */
export type Sight = Seen<Omit<Combatant, 'destination'>>;

/** What a bot is to do in a tick. */
export interface Order {
  /** The direction to turn towards, of any length. */
  readonly face: Point;
  /** The distance to drive: negative in reverse. */
  drive: number;
  /** Whether to fire, if it is charged, in range and on target once both have moved. */
  fire: boolean;
  /** For the frames, which otherwise go by what the bot did. */
  activity?: Activity;
}

export interface Duel {
  readonly home: Combatant;
  readonly away: Combatant;
  ticksLeft: number;
  outcome: Outcome | null;
}

export function isDestroyed(bot: Readonly<Bot>): boolean {
  return bot.health < 0;
}

export function damageTaken(bot: Readonly<Bot>): number {
  return bot.maxHealth - bot.health;
}

export function healthLeft(bot: Readonly<Bot>): number {
  return Math.max(0, bot.health);
}

/** For two directions, the cosine of the angle between them. */
export function dot(one: Readonly<Point>, other: Readonly<Point>): number {
  return one.x * other.x + one.y * other.y;
}
