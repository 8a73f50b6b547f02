import type { BothOrders, Seen } from '../../../engine/game.js';
import type { Point } from '../../../engine/geometry.js';
import type { Random } from '../../../engine/random.js';
import type { Side } from '../../../engine/side.js';
import type { Attributes, PlayerDesign, RoleName } from './config.js';
import type { TurboTagRules } from './rules.js';
import type { BoxScore, ScoreItems } from './statistics.js';

// Positions are metres from the centre spot, so that the two ends are exact mirror images.
// Velocities are metres a tick.

/** What an order may say that a player is doing. */
export const ACTIVITIES = [
  'waiting',
  'carrying',
  'passing',
  'shooting',
  'fetching',
  'supporting',
  'pressing',
  'marking',
  'guarding',
  'hunting',
] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** What a player is to do in a tick. It names others by the sight's own players. */
export interface Order {
  activity: Activity;
  destination: Point;
  /** Whether it runs into the wall for a destination beyond it, and does not pull up there. */
  leavesField?: boolean;
  /** The share of its top speed at which to run. */
  pace: number;
  /** Whom to tag, if they are in reach once all have moved. */
  tag: SeenPlayer | null;
  /** Whether to throw the ball at `aim`: a pass if there is a receiver, or else a shot. */
  throws: boolean;
  aim: Point;
  receiver: SeenPlayer | null;
}

/** A side's orders, each at its player's `index`. A player with none comes to a stop. */
export type Orders = readonly (Seen<Order> | undefined)[];

/** Where a player lines up for a jump ball. */
export interface Start {
  /** 0 is the centre line, and 1 its own goal line. */
  depth: number;
  /** Its place across the field, between −1 and 1. */
  lane: number;
  /** Whether it may be the one who jumps. */
  jumps: boolean;
}

export type Formation = (designs: readonly PlayerDesign[], random: Random) => Start[];

export interface Mover extends Point {
  vx: number;
  vy: number;
}

export interface Player extends Mover, Attributes {
  readonly id: string;
  readonly side: Side;
  readonly index: number;
  readonly role: RoleName;
  readonly start: Start;
  activity: Activity;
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

export type SeenPlayer = Seen<Player>;

/** What a team sees: the whole field, as it is before anyone moves. */
export type Sight = Seen<
  Pick<Match, 'rules' | 'halfTicks' | 'tick' | 'half' | 'ball'> & { own: Team; rivals: Team }
>;

export function standStill(): Order {
  return {
    activity: 'waiting',
    destination: { x: 0, y: 0 },
    pace: 0,
    tag: null,
    throws: false,
    aim: { x: 0, y: 0 },
    receiver: null,
  };
}

const NO_ORDER = standStill();

export function orderOf({ side, index }: Player, { home, away }: BothOrders<Orders>): Seen<Order> {
  return (side === 'HOME' ? home : away)?.[index] ?? NO_ORDER;
}

/** The team's player that an order names, or null if it names no one of that team. */
export function memberOf({ players }: Team, named: SeenPlayer): Player | null {
  const player = players[named.index];
  return player === named ? player : null;
}

export function teamOf(match: Match, side: Side): Team {
  return side === 'HOME' ? match.home : match.away;
}

export function rivalsOf(match: Match, side: Side): Team {
  return side === 'HOME' ? match.away : match.home;
}

/** Starts a new phase of the ball, in no one's hands and meant for no one. */
export function setPhase({ ball, tick }: Match, phase: BallPhase, side: Side | null): void {
  ball.phase = phase;
  ball.sinceTick = tick;
  ball.side = side;
  ball.holder = ball.receiver = null;
}

export function giveBall(match: Match, player: Player): void {
  setPhase(match, 'held', player.side);
  match.ball.holder = player;
  keepBallInHand(match);
}

export function keepBallInHand({ ball }: Match): void {
  if (!ball.holder) return;
  ball.x = ball.holder.x;
  ball.y = ball.holder.y;
  ball.vx = ball.holder.vx;
  ball.vy = ball.holder.vy;
}
