// Which way to go round a barrier, for whoever steers a player.
import { distance, isWithin, type Point } from '../../../engine/geometry.js';
import { PLAYER_RADIUS } from './field.js';
import { CLEARANCE, touch, type Barrier, type Route } from './route.js';
import type { Detour, Sight } from './state.js';

/** In a pocket, each barrier's shorter way leads into the other, so the `last` choice must hold. */
export function chooseDetour(
  route: Route,
  me: Readonly<Point>,
  last: Detour,
  sight: Sight,
  barrier: Barrier,
  zone: Barrier | null,
): Detour {
  const detour = last !== 0 && formsPocket(barrier, sight, zone) ? last : route.shorterWay(barrier);
  return barrier === zone && meetsEdge(me, detour, sight, zone) ? -detour : detour;
}

/** Obstacles stand apart, so only the zone round a dropped flag can touch one, or the edge. */
function formsPocket(barrier: Barrier, sight: Sight, zone: Barrier | null): boolean {
  if (!zone) return false;
  if (barrier !== zone) return touch(barrier, zone);
  for (const obstacle of sight.obstacles) if (touch(obstacle, zone)) return true;
  return isNearEdge(zone.x, zone.y, zone.radius + PLAYER_RADIUS + CLEARANCE, sight);
}

/** Whether the next stretch of the chosen way round the zone is off the field. */
function meetsEdge(me: Readonly<Point>, detour: Detour, sight: Sight, zone: Barrier): boolean {
  const turn = (detour * PLAYER_RADIUS) / distance(me, zone);
  const x = me.x - (zone.y - me.y) * turn;
  const y = me.y + (zone.x - me.x) * turn;
  return isWithin(me, zone, zone.radius + PLAYER_RADIUS) && isNearEdge(x, y, PLAYER_RADIUS, sight);
}

function isNearEdge(x: number, y: number, room: number, { rules }: Sight): boolean {
  return Math.min(x, y, rules.fieldWidth - x, rules.fieldHeight - y) < room;
}
