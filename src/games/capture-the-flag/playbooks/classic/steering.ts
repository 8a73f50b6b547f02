import { distance, isWithin } from '../../../../engine/geometry.js';
import { PLAYER_RADIUS } from '../../rules/field.js';
import {
  CLEARANCE,
  CLOSE_ENOUGH,
  firstInTheWay,
  fitToStride,
  goRound,
  openPlaceNear,
  shorterWay,
  touch,
  type Barrier,
} from '../../rules/paths.js';
import { strideOf } from '../../rules/stamina.js';
import type { Sight } from '../../rules/state.js';
import type { Mind } from './mind.js';

export function stand({ order }: Mind): void {
  order.dx = 0;
  order.dy = 0;
}

/** Heads for a place, round obstacles and its own flag. `swerve` bends the line to one side. */
export function runTo(mind: Mind, sight: Sight, x: number, y: number, swerve = 0): void {
  const { me, order } = mind;
  const { rules, obstacles, guardZone } = sight;
  const zone = me.hasFlag || guardZone.radius === 0 ? null : guardZone;
  const goal = openPlaceNear(x, y, me, rules, obstacles, zone);
  const way = distance(me, goal);
  if (way < CLOSE_ENOUGH) {
    stand(mind);
    return;
  }

  const scale = 1 / (way * Math.sqrt(1 + swerve * swerve));
  order.dx = (goal.x - me.x - (goal.y - me.y) * swerve) * scale;
  order.dy = (goal.y - me.y + (goal.x - me.x) * swerve) * scale;
  const barrier = firstInTheWay(me, order, way, obstacles, zone);
  if (barrier) chooseDetour(mind, sight, barrier, zone);
  mind.detour = barrier ? goRound(me, order, way, obstacles, zone, barrier, mind.detour) : 0;
  fitToStride(me, order, way, strideOf(me, order.sprint, rules), rules);
}

/** In a pocket, each barrier's shorter way leads into the other, so the first choice must hold. */
function chooseDetour(mind: Mind, sight: Sight, barrier: Barrier, zone: Barrier | null): void {
  if (mind.detour === 0 || !formsPocket(barrier, sight, zone)) {
    mind.detour = shorterWay(mind.me, mind.order, barrier);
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
