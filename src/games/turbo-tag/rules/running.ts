import type { BothOrders, Seen } from '../../../engine/game.js';
import { clamp } from '../../../engine/geometry.js';
import { strideOf } from './attributes.js';
import { lengthOf } from './field.js';
import {
  keepBallInHand,
  orderOf,
  type Match,
  type Order,
  type Orders,
  type Player,
} from './state.js';

const CARRYING_PACE = 0.85;
/** The share of its top speed by which a player's velocity can change in a tick. */
const ACCELERATION = 0.45;
/** Covering only this share of what is left in each tick, a player stops without overshooting. */
const APPROACH = 0.6;
/** Below this many metres a tick, a player keeps facing the way it was. */
const SHUFFLE = 0.15;

export function run(match: Match, given: BothOrders<Orders>): void {
  for (const player of match.players) runPlayer(match, player, orderOf(player, given));
  keepBallInHand(match);
}

function runPlayer({ rules, ball }: Match, player: Player, order: Seen<Order>): void {
  const { destination } = order;
  const pace = Number.isNaN(order.pace) ? 0 : order.pace;
  player.activity = order.activity;
  const stride = strideOf(player, rules);
  const limit = stride * clamp(pace, 0, ball.holder === player ? CARRYING_PACE : 1);
  const endLine = rules.fieldLength / 2;
  const sideLine = rules.fieldWidth / 2;
  const dx = Number.isNaN(destination.x) ? 0 : clamp(destination.x, -endLine, endLine) - player.x;
  const dy = Number.isNaN(destination.y) ? 0 : clamp(destination.y, -sideLine, sideLine) - player.y;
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
