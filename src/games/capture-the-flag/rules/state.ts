import type { Point } from '../../../engine/geometry.js';
import type { Side } from '../../../engine/side.js';
import type { Mind, Sight } from './behaviour/sight.js';
import type { Circle, Obstacle } from './field.js';
import type { Dummy, Role } from './roles.js';
import type { FlagRules } from './rules.js';

export type Activity =
  | 'waiting'
  | 'guarding'
  | 'chasing'
  | 'raiding'
  | 'flanking'
  | 'searching'
  | 'carrying'
  | 'supporting'
  | 'rescuing'
  | 'returning'
  | 'escorted'
  | 'jailed';

/** What a player wants to do in this tick. Each player's is written over, to spare allocation. */
export interface Intent {
  /** The step, as shares of the player's stride. The rules shorten one that is longer than 1. */
  dx: number;
  dy: number;
  sprint: boolean;
  activity: Activity;
}

export interface Tally {
  catches: number;
  timesCaught: number;
  rescues: number;
  flagsTaken: number;
  captures: number;
}

export interface Player extends Point {
  readonly id: string;
  /** Its place in `Match.players`. */
  readonly index: number;
  readonly role: Role | Dummy;
  /** False for everyone unless the rules have stamina. */
  readonly sprinter: boolean;
  side: Side;
  status: 'FREE' | 'ESCORTED' | 'JAILED';
  hasFlag: boolean;
  /** Its latest step, which it still faces along when it stands. */
  readonly facing: Point;
  isMoving: boolean;
  /** The last ticks in which it cannot catch, and in which it cannot be caught. */
  recoversUntil: number;
  graceUntil: number;
  /** From 0 to 1. */
  stamina: number;
  isTired: boolean;
  caughtOnThisSide: number;
  distanceRun: number;
  ticksInJail: number;
  readonly tally: Tally;
  readonly intent: Intent;
  readonly mind: Mind;
}

/** Its radius is the zone that its own team keeps out of, and 0 while it is carried. */
export interface Flag extends Circle {
  carrier: Player | null;
}

export interface Team {
  readonly side: Side;
  readonly base: Point;
  /** Where it keeps its prisoners. */
  readonly jail: Point;
  readonly flag: Flag;
  /** Who plays for it now, in an order drawn from the seed. */
  readonly players: Player[];
  readonly sight: Sight;
  readonly tally: Tally;
}

export interface Match {
  readonly rules: FlagRules;
  readonly obstacles: readonly Obstacle[];
  readonly home: Team;
  readonly away: Team;
  /** HOME's roster, then AWAY's. */
  readonly players: readonly Player[];
  tick: number;
}

export function teamOf(match: Match, side: Side): Team {
  return side === 'HOME' ? match.home : match.away;
}

export function enemyOf(match: Match, side: Side): Team {
  return side === 'HOME' ? match.away : match.home;
}

/** Counts a deed for a player, and for the team that it plays for now. */
export function credit(match: Match, player: Player, deed: keyof Tally): void {
  player.tally[deed]++;
  teamOf(match, player.side).tally[deed]++;
}
