import { distance, isWithin } from '../../../../engine/geometry.js';
import { PLAYER_RADIUS } from '../../rules/field.js';
import { CLEARANCE, Route, touch, type Barrier } from '../../rules/route.js';
import { strideOf } from '../../rules/stamina.js';
import type { Sight } from '../../rules/state.js';
import type { Mind } from './mind.js';

const route = new Route();

export function stand({ order }: Mind): void {
  order.dx = 0;
  order.dy = 0;
}

/** Heads for a place, round obstacles and its own flag. `swerve` bends the line to one side. */
export function runTo(mind: Mind, sight: Sight, x: number, y: number, swerve = 0): void {
  const { me, order } = mind;
  const zone = me.hasFlag || sight.guardZone.radius === 0 ? null : sight.guardZone;
  if (!route.aim(me, sight, zone, x, y, swerve)) {
    stand(mind);
    return;
  }
  const barrier = route.firstInTheWay(sight, zone);
  if (barrier) chooseDetour(mind, sight, barrier, zone);
  mind.detour = barrier ? route.goRound(sight, zone, barrier, mind.detour) : 0;
  route.writeStep(order, sight, strideOf(me, order.sprint, sight.rules));
}

/** In a pocket, each barrier's shorter way leads into the other, so the first choice must hold. */
function chooseDetour(mind: Mind, sight: Sight, barrier: Barrier, zone: Barrier | null): void {
  if (mind.detour === 0 || !formsPocket(barrier, sight, zone)) {
    mind.detour = route.shorterWay(barrier);
  }
  if (barrier === zone && meetsEdge(mind, sight, zone)) mind.detour = -mind.detour;
}

/** Obstacles stand apart, so only the zone round a dropped flag can touch one, or the edge. */
function formsPocket(barrier: Barrier, sight: Sight, zone: Barrier | null): boolean {
  if (!zone) return false;
  if (barrier !== zone) return touch(barrier, zone);
  for (const obstacle of sight.obstacles) if (touch(obstacle, zone)) return true;
  return isNearEdge(zone.x, zone.y, zone.radius + PLAYER_RADIUS + CLEARANCE, sight);
}

/** Whether the next stretch of the chosen way round the zone is off the field. */
function meetsEdge({ me, detour }: Mind, sight: Sight, zone: Barrier): boolean {
  const turn = (detour * PLAYER_RADIUS) / distance(me, zone);
  const x = me.x - (zone.y - me.y) * turn;
  const y = me.y + (zone.x - me.x) * turn;
  return isWithin(me, zone, zone.radius + PLAYER_RADIUS) && isNearEdge(x, y, PLAYER_RADIUS, sight);
}

function isNearEdge(x: number, y: number, room: number, { rules }: Sight): boolean {
  return Math.min(x, y, rules.fieldWidth - x, rules.fieldHeight - y) < room;
}
