import {
  clamp,
  distance,
  distanceToSegment,
  TOLERANCE,
  type Point,
} from '../../../engine/geometry.js';
import { EntityOutOfBoundsError, requireOnField } from './bounds.js';
import { deedOf, placeOf, type Report } from './events.js';
import type { Circle } from './field.js';
import { forceWalk } from './forced-walks.js';
import { strideOf, updateStamina } from './stamina.js';
import { enemyOf, teamOf, type Match, type Player } from './state.js';

/** Where the player who is being moved would land. One for all, to spare allocation. */
const landing: Point = { x: 0.5, y: 0.5 };

/** Applies every intent. Players pass through each other, so their order changes nothing. */
export function movePlayers(match: Match, emit: Report): void {
  for (const player of match.players) {
    const isForced = forceWalk(match, player);
    move(match, player, isForced, emit);
    if (player.sprinter) updateStamina(player, match.rules, emit);
  }
}

function move(match: Match, player: Player, isForced: boolean, emit: Report): void {
  const { dx, dy } = player.intent;
  player.isMoving = false;
  if (dx === 0 && dy === 0) return;

  const stride = strideOf(player, match.rules) / Math.max(1, Math.sqrt(dx * dx + dy * dy));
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
  player.distanceRun += length;
  if (player.hasFlag) {
    const { flag } = enemyOf(match, player.side);
    flag.x = player.x;
    flag.y = player.y;
  }
}
