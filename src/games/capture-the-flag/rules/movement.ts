import type { BothOrders } from '../../../engine/game.js';
import {
  clamp,
  distance,
  distanceToSegment,
  givesDirection,
  TOLERANCE,
  type Point,
} from '../../../engine/geometry.js';
import { deedOf, placeOf, type Report } from './events.js';
import type { Circle } from './field.js';
import { forcedWalk } from './forced-walks.js';
import type { FlagRules } from './rules.js';
import { strideOf, updateStamina } from './stamina.js';
import { enemyOf, teamOf, type Match, type Order, type Orders, type Player } from './state.js';

/** Where the player who is being moved would land. One for all, to spare allocation. */
const landing: Point = { x: 0.5, y: 0.5 };

const STAND: Readonly<Order> = { dx: 0, dy: 0, sprint: false, activity: null };

/** Players pass through each other, so it changes nothing who moves first. */
export function movePlayers(match: Match, { home, away }: BothOrders<Orders>, emit: Report): void {
  for (const player of match.players) {
    const given = (player.side === 'HOME' ? home : away)?.[player.index] ?? STAND;
    const forced = forcedWalk(match, player, given.sprint);
    const order = forced ?? given;
    if (given.activity) player.activity = given.activity;
    move(match, player, order, forced !== null, emit);
    if (player.sprinter) updateStamina(player, order.sprint, match.rules, emit);
  }
}

function move(match: Match, player: Player, order: Order, isForced: boolean, emit: Report): void {
  const { dx, dy, sprint } = order;
  const length = Math.sqrt(dx * dx + dy * dy);
  player.isMoving = false;
  if (!givesDirection(length)) return;

  const stride = strideOf(player, sprint, match.rules) / Math.max(1, length);
  landing.x = player.x + dx * stride;
  landing.y = player.y + dy * stride;
  stopAtEdge(match, player, emit);
  for (const obstacle of match.obstacles) if (runsInto(player, obstacle)) return;
  if (!isForced && !player.hasFlag && runsInto(player, teamOf(match, player.side).flag)) return;
  land(match, player);
}

function stopAtEdge({ rules }: Match, player: Player, emit: Report): void {
  try {
    requireOnField(player.id, landing, rules);
  } catch (error) {
    if (!(error instanceof EntityOutOfBoundsError)) throw error;
    landing.x = clamp(landing.x, 0, rules.fieldWidth);
    landing.y = clamp(landing.y, 0, rules.fieldHeight);
    emit?.({ type: 'OUT_OF_BOUNDS', ...deedOf(player), ...placeOf(landing) });
  }
}

function runsInto(player: Player, circle: Circle): boolean {
  // Most circles are far off, which one axis tells more cheaply.
  const span = circle.radius + Math.abs(landing.x - player.x);
  if (Math.abs(circle.x - player.x) > span) return false;
  return distanceToSegment(player, landing, circle) < circle.radius - TOLERANCE;
}

function land(match: Match, player: Player): void {
  const length = distance(player, landing);
  if (length === 0) return;
  player.facing.x = (landing.x - player.x) / length;
  player.facing.y = (landing.y - player.y) / length;
  player.x = landing.x;
  player.y = landing.y;
  player.isMoving = true;
  player.stepLength = length;
  player.distanceRun += length;
  if (player.hasFlag) {
    const { flag } = enemyOf(match, player.side);
    flag.x = player.x;
    flag.y = player.y;
  }
}

/** A move that would take an entity off the field. */
export class EntityOutOfBoundsError extends Error {
  override readonly name = 'EntityOutOfBoundsError';

  constructor(entityId: string, { x, y }: Point) {
    super(`${entityId} would leave the field, at (${x}, ${y}).`);
  }
}

export function isOnField(x: number, y: number, rules: FlagRules): boolean {
  return x >= 0 && x <= rules.fieldWidth && y >= 0 && y <= rules.fieldHeight;
}

export function requireOnField(entityId: string, place: Point, rules: FlagRules): void {
  if (!isOnField(place.x, place.y, rules)) throw new EntityOutOfBoundsError(entityId, place);
}
