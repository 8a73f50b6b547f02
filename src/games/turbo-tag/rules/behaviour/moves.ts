import { clamp, distanceSquared, type Point } from '../../../../engine/geometry.js';
import type { Activity, Intent, Player } from '../state.js';
import { mayTag } from '../tagging.js';
import type { Seen, Sight } from './sight.js';

export const JOG = 0.7;
export const SPRINT = 1;
/** Metres that a player likes to have between itself and others. */
const ELBOW_ROOM = 3;
/** Metres from the wall within which no one takes up a position. */
const WALL_MARGIN = 1;

export function goTo(intent: Intent, activity: Activity, x: number, y: number, pace: number): void {
  intent.activity = activity;
  intent.destination.x = x;
  intent.destination.y = y;
  intent.pace = pace;
}

export function nearest(point: Point, players: readonly Player[]): Player {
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
  others: readonly Player[],
  self: Seen,
  sight: Sight,
  intent: Intent,
): void {
  const { destination } = intent;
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
export function ease(self: Seen, { destination }: Intent): void {
  destination.x = self.x + 0.35 * (destination.x - self.x) + 0.5 * self.vx;
  destination.y = self.y + 0.35 * (destination.y - self.y) + 0.5 * self.vy;
}

export function hasBands(player: Seen): boolean {
  return player.ownBands + player.rivalBands > 0;
}

/** Reaches for the nearest opponent, without leaving its course, if there is something to win. */
export function tagInPassing(self: Seen, { rivals, ball, tick }: Sight, intent: Intent): void {
  const rival = nearest(self, rivals.players);
  const isWorthIt = rival === ball.holder || hasBands(rival);
  intent.tag = isWorthIt && mayTag(self, rival, tick) ? rival : null;
}
