import type { BothOrders, Seen } from '../../../engine/game.js';
import { clamp } from '../../../engine/geometry.js';
import { strideOf } from './attributes.js';
import { CARRYING_PACE } from './constants.js';
import type { TurboTagEmit } from './events.js';
import { lengthOf, shownAt } from './field.js';
import {
  keepBallInHand,
  orderOf,
  type Match,
  type Order,
  type Orders,
  type Player,
} from './state.js';

/** The share of its top speed by which a player's velocity can change in a tick. */
const ACCELERATION = 0.45;
/** Covering only this share of what is left in each tick, a player stops without overshooting. */
const APPROACH = 0.6;
/** Below this many metres a tick, a player keeps facing the way it was. */
const SHUFFLE = 0.15;
/** Metres. It keeps the way to any destination finite. */
const FARTHEST_BEYOND_WALL = 1_000_000;

export function run(match: Match, given: BothOrders<Orders>, emit?: TurboTagEmit): void {
  for (const player of match.players) {
    const order = orderOf(player, given);
    if (order.leavesField) runAtWall(match, player, order, emit);
    else runPlayer(match, player, order, 0);
  }
  keepBallInHand(match);
}

/** It is told once, as the player gets there, and not for as long as it stays. */
function runAtWall(match: Match, player: Player, order: Seen<Order>, emit?: TurboTagEmit): void {
  const wasAtWall = isAtWall(match, player);
  runPlayer(match, player, order, FARTHEST_BEYOND_WALL);
  if (wasAtWall || !isAtWall(match, player)) return;
  const { id, side } = player;
  emit?.({ type: 'OUT_OF_BOUNDS', player: id, side, ...shownAt(player, match.rules) });
}

function isAtWall({ rules }: Match, { x, y }: Player): boolean {
  return Math.abs(x) === rules.fieldLength / 2 || Math.abs(y) === rules.fieldWidth / 2;
}

function runPlayer(
  { rules, ball }: Match,
  player: Player,
  order: Seen<Order>,
  beyond: number,
): void {
  const { destination } = order;
  const pace = Number.isNaN(order.pace) ? 0 : order.pace;
  player.activity = order.activity;
  const stride = strideOf(player, rules);
  const limit = stride * clamp(pace, 0, ball.holder === player ? CARRYING_PACE : 1);
  const endLine = rules.fieldLength / 2;
  const sideLine = rules.fieldWidth / 2;
  const farX = endLine + beyond;
  const farY = sideLine + beyond;
  const dx = Number.isNaN(destination.x) ? 0 : clamp(destination.x, -farX, farX) - player.x;
  const dy = Number.isNaN(destination.y) ? 0 : clamp(destination.y, -farY, farY) - player.y;
  const way = lengthOf(dx, dy);
  const share = way * APPROACH > limit ? limit / way : APPROACH;

  const pushX = dx * share - player.vx;
  const pushY = dy * share - player.vy;
  const push = lengthOf(pushX, pushY);
  const grip = push > stride * ACCELERATION ? (stride * ACCELERATION) / push : 1;
  const x = clamp(player.x + player.vx + pushX * grip, -endLine, endLine);
  const y = clamp(player.y + player.vy + pushY * grip, -sideLine, sideLine);

  player.vx = x - player.x;
  player.vy = y - player.y;
  player.x = x;
  player.y = y;
  if (player.vx * player.vx + player.vy * player.vy > SHUFFLE * SHUFFLE) {
    player.facing.x = player.vx;
    player.facing.y = player.vy;
  }
}
