import { clamp, distanceSquared, type Point } from '../../../../engine/geometry.js';
import type { Activity, Order, SeenPlayer, Sight } from '../../rules/state.js';
import { mayTag } from '../../rules/tagging.js';

/** Turns what a player sees into its order, which still holds its last one. */
export type Behaviour = (self: SeenPlayer, sight: Sight, order: Order) => void;

export const JOG = 0.7;
export const SPRINT = 1;
/** Metres that a player likes to have between itself and others. */
const ELBOW_ROOM = 3;
/** Metres from the wall within which no one takes up a position. */
const WALL_MARGIN = 1;

export function goTo(order: Order, activity: Activity, x: number, y: number, pace: number): void {
  order.activity = activity;
  order.destination.x = x;
  order.destination.y = y;
  order.pace = pace;
}

export function nearest(point: Point, players: readonly SeenPlayer[]): SeenPlayer {
  let found = players[0]!;
  let least = Infinity;
  for (const player of players) {
    const gap = distanceSquared(point, player);
    if (gap < least) {
      found = player;
      least = gap;
    }
  }
  return found;
}

/** Bends the destination away from those who are close, more the closer they are. */
export function keepClearOf(
  others: readonly SeenPlayer[],
  self: SeenPlayer,
  sight: Sight,
  order: Order,
): void {
  const { destination } = order;
  for (const other of others) {
    const gapSquared = distanceSquared(self, other);
    if (gapSquared >= ELBOW_ROOM * ELBOW_ROOM || gapSquared === 0) continue;
    const push = 0.7 * (ELBOW_ROOM / Math.sqrt(gapSquared) - 1);
    destination.x += (self.x - other.x) * push;
    destination.y += (self.y - other.y) * push;
  }
  const endLine = sight.rules.fieldLength / 2 - WALL_MARGIN;
  const sideLine = sight.rules.fieldWidth / 2 - WALL_MARGIN;
  destination.x = clamp(destination.x, -endLine, endLine);
  destination.y = clamp(destination.y, -sideLine, sideLine);
}

/** Leans towards the destination rather than darting at it, which would make a player twitch. */
export function ease(self: SeenPlayer, { destination }: Order): void {
  destination.x = self.x + 0.35 * (destination.x - self.x) + 0.5 * self.vx;
  destination.y = self.y + 0.35 * (destination.y - self.y) + 0.5 * self.vy;
}

export function hasBands(player: SeenPlayer): boolean {
  return player.ownBands + player.rivalBands > 0;
}

/** Reaches for the nearest opponent, without leaving its course, if there is something to win. */
export function tagInPassing(self: SeenPlayer, { rivals, ball, tick }: Sight, order: Order): void {
  const rival = nearest(self, rivals.players);
  const isWorthIt = rival === ball.holder || hasBands(rival);
  order.tag = isWorthIt && mayTag(self, rival, tick) ? rival : null;
}
