import type { Point } from '../../../engine/geometry.js';
import type { Side } from '../../../engine/side.js';
import type { Attributes, RoleName } from './config.js';
import type { TurboTagRules } from './rules.js';
import type { BoxScore, ScoreItems } from './statistics.js';

// Positions are metres from the centre spot, so that the two ends are exact mirror images.
// Velocities are metres a tick.

export type Activity =
  | 'waiting'
  | 'carrying'
  | 'passing'
  | 'shooting'
  | 'fetching'
  | 'supporting'
  | 'pressing'
  | 'marking'
  | 'guarding'
  | 'hunting';

/** What a player wants to do. Each keeps one and fills it in again, so a tick allocates nothing. */
export interface Intent {
  activity: Activity;
  destination: Point;
  /** The share of its top speed at which to run. */
  pace: number;
  /** Whom to tag, if they are in reach once all have moved. */
  tag: Player | null;
  /** Whether to throw the ball at `aim`: a pass if there is a receiver, or else a shot. */
  throws: boolean;
  aim: Point;
  receiver: Player | null;
}

export interface Mover extends Point {
  vx: number;
  vy: number;
}

export interface Player extends Mover, Attributes {
  readonly id: string;
  readonly side: Side;
  readonly index: number;
  readonly role: RoleName;
  /** Its place across the field among team-mates of its role, between −1 and 1. */
  lane: number;
  readonly facing: Point;
  ownBands: number;
  /** The bands that it holds of the other team's colour. */
  rivalBands: number;
  /** The first tick in which it may try a tag again after a miss. */
  nextTagTick: number;
  /** For each opponent, the first tick in which it may tag that one again. */
  readonly retagTicks: number[];
  lastTaggedTick: number;
  /** The first tick in which it may reach for the ball again after a throw or a fumble. */
  nextCatchTick: number;
  readonly intent: Intent;
  readonly boxScore: BoxScore;
}

export interface Team {
  readonly side: Side;
  readonly players: Player[];
  /** 1 while it attacks the right-hand goal, and −1 while it attacks the left. */
  direction: number;
  /** The centre of the goal that it defends. */
  readonly goal: Point;
  readonly points: ScoreItems;
}

export type BallPhase = 'tossed' | 'held' | 'pass' | 'shot' | 'loose' | 'dead';

export interface Ball extends Mover {
  phase: BallPhase;
  /** The tick in which the phase began. */
  sinceTick: number;
  holder: Player | null;
  thrower: Player | null;
  receiver: Player | null;
  /** The side that has the ball, threw it last, or is to restart. */
  side: Side | null;
}

export interface Match {
  readonly rules: TurboTagRules;
  readonly halfTicks: number;
  tick: number;
  half: number;
  readonly home: Team;
  readonly away: Team;
  /** HOME's players, then AWAY's. */
  readonly players: Player[];
  readonly ball: Ball;
}

export function teamOf(match: Match, side: Side): Team {
  return side === 'HOME' ? match.home : match.away;
}

export function rivalsOf(match: Match, side: Side): Team {
  return side === 'HOME' ? match.away : match.home;
}
