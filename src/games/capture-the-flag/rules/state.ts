import type { Seen } from '../../../engine/game.js';
import { distanceSquared, isWithin, type Point } from '../../../engine/geometry.js';
import type { Side } from '../../../engine/side.js';
import type { Circle, Obstacle } from './field.js';
import type { Dummy, Role } from './roles.js';
import type { FlagRules } from './rules.js';

/** What an order may say that a player is doing. */
export const ACTIVITIES = [
  'waiting',
  'guarding',
  'chasing',
  'raiding',
  'flanking',
  'searching',
  'carrying',
  'supporting',
  'rescuing',
  'returning',
] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** What a player is to do in a tick. */
export interface Order {
  /** The step, as shares of the player's stride. The rules shorten one that is longer than 1. */
  dx: number;
  dy: number;
  sprint: boolean;
  /** For the frames. Null keeps the last one. */
  activity: Activity | null;
}

/** A side's orders, each at its player's `index`. A player with none stands. */
export type Orders = readonly (Readonly<Order> | undefined)[];

/** To one hand of a barrier or to the other, or 0 in the open. */
export type Detour = number;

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
  /** From 0 up to 1, drawn from the seed. It picks its cell, and a playbook may vary play by it. */
  readonly quirk: number;
  side: Side;
  activity: Activity;
  status: 'FREE' | 'ESCORTED' | 'JAILED';
  hasFlag: boolean;
  /** Its latest step, which it still faces along when it stands. */
  readonly facing: Point;
  isMoving: boolean;
  stepLength: number;
  /** The way round an obstacle that a forced walk took in the last tick. Null if there was none. */
  forcedDetour: Detour | null;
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
}

/** Its radius is the zone that its own team keeps out of, and 0 while it is carried. */
export interface Flag extends Circle {
  carrier: Player | null;
}

/** An enemy, as far as it can be told by looking. */
export type Foe = Seen<Omit<Player, 'role' | 'quirk' | 'activity' | 'forcedDetour'>>;

/** All that a team knows. */
export interface Knowledge {
  readonly rules: FlagRules;
  /** 1 for the team that attacks along x, and −1 for the other. */
  readonly forward: number;
  readonly players: readonly Player[];
  readonly base: Point;
  /** Where its own players are held. They can tell it the way. */
  readonly enemyJail: Point;
  readonly obstacles: readonly Circle[];
  /** The zone round its own flag, which it must keep out of. */
  readonly guardZone: Circle;
  /** Where it believes its own flag to be. */
  readonly ownFlag: Point;
  /** Null until it is found. */
  enemyFlag: Point | null;
  /** The free enemies in sight, and those of them that are in this team's territory. */
  readonly foes: Foe[];
  readonly intruders: Foe[];
  /** The enemy that has this team's flag, if it is in sight. */
  thief: Foe | null;
  ourCarrier: Player | null;
  /** Whether a team-mate is in jail or on the way there. */
  hasPrisoners: boolean;
  tick: number;
}

export type Sight = Seen<Knowledge>;

export interface Team {
  readonly side: Side;
  readonly base: Point;
  /** Where it keeps its prisoners. */
  readonly jail: Point;
  readonly flag: Flag;
  /** Who plays for it now, in an order drawn from the seed. */
  readonly players: Player[];
  readonly knowledge: Knowledge;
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

export function isPrisoner({ status }: Seen<Player>): boolean {
  return status !== 'FREE';
}

/**
 * The team's nearest free player within `reach` of a place. A tie goes by the team's order, which
 * the seed drew. A player whose grace lasts to the tick `outOfGraceAt` is passed over.
 */
export function nearestFree(
  team: Team,
  place: Point,
  reach: number,
  outOfGraceAt = Infinity,
): Player | null {
  let nearest: Player | null = null;
  for (const player of team.players) {
    if (player.status !== 'FREE' || player.graceUntil >= outOfGraceAt) continue;
    if (!isWithin(player, place, reach)) continue;
    if (!nearest || distanceSquared(player, place) < distanceSquared(nearest, place)) {
      nearest = player;
    }
  }
  return nearest;
}
