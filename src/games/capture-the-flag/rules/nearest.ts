import { distanceSquared, isWithin, type Point } from '../../../engine/geometry.js';
import type { Player, Team } from './state.js';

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
