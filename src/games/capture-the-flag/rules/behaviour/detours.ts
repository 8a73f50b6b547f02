import { distance, isWithin } from '../../../../engine/geometry.js';
import { PLAYER_RADIUS, type Circle } from '../field.js';
import type { Self, Sight } from './sight.js';

type Barrier = Readonly<Circle>;

/** The room that a player leaves when it passes a barrier. */
export const CLEARANCE = 0.5;
const LOOK_AHEAD = 60;
const MAX_BARRIERS_IN_A_ROW = 3;

/** Turns the intent's direction, a unit vector, onto the tangent of whatever is in its way. */
export function steerRoundBarriers(
  me: Self,
  sight: Readonly<Sight>,
  zone: Barrier | null,
  wayLeft: number,
): void {
  const { mind } = me;
  const range = Math.min(wayLeft, LOOK_AHEAD);
  let barrier = firstInTheWay(me, sight, zone, range, null);
  if (!barrier) {
    mind.detour = 0;
    return;
  }
  // In a pocket, each barrier's shorter way leads into the other, so the first choice must hold.
  if (mind.detour === 0 || !formsPocket(barrier, sight, zone)) takeShorterWay(me, barrier);
  if (barrier === zone && meetsEdge(me, sight, zone)) mind.detour = -mind.detour;
  for (let count = 0; count < MAX_BARRIERS_IN_A_ROW; count++) {
    takeTangent(me, barrier);
    const next = firstInTheWay(me, sight, zone, range, barrier);
    if (!next) return;
    if (!touch(barrier, next)) {
      // There is a way between the two, so only the nearer one matters for now.
      if (wayTo(me, next) >= distance(me, barrier) - barrier.radius) return;
      takeShorterWay(me, next);
    }
    barrier = next;
  }
}

function takeShorterWay({ x, y, intent, mind }: Self, barrier: Barrier): void {
  mind.detour = intent.dx * (barrier.y - y) > intent.dy * (barrier.x - x) ? -1 : 1;
}

function firstInTheWay(
  me: Self,
  { obstacles }: Readonly<Sight>,
  zone: Barrier | null,
  range: number,
  passed: Barrier | null,
): Barrier | null {
  let first: Barrier | null = null;
  let nearest = range;
  for (let index = zone ? -1 : 0; index < obstacles.length; index++) {
    const barrier = index < 0 ? zone! : obstacles[index]!;
    const way = barrier === passed ? Infinity : wayTo(me, barrier);
    if (way >= nearest) continue;
    first = barrier;
    nearest = way;
  }
  return first;
}

/** How far the player can go in its intent's direction before it meets the barrier. */
function wayTo({ x, y, intent }: Self, barrier: Barrier): number {
  const radius = barrier.radius + CLEARANCE;
  const ahead = (barrier.x - x) * intent.dx + (barrier.y - y) * intent.dy;
  const aside = (barrier.y - y) * intent.dx - (barrier.x - x) * intent.dy;
  if (ahead <= 0 || Math.abs(aside) >= radius) return Infinity;
  return ahead - Math.sqrt(radius * radius - aside * aside);
}

function takeTangent(me: Self, barrier: Barrier): void {
  const gap = distance(me, barrier);
  const x = (barrier.x - me.x) / gap;
  const y = (barrier.y - me.y) / gap;
  const sine = Math.min(1, (barrier.radius + CLEARANCE) / gap) * me.mind.detour;
  const cosine = Math.sqrt(1 - sine * sine);
  me.intent.dx = x * cosine - y * sine;
  me.intent.dy = y * cosine + x * sine;
}

/** Obstacles stand apart, so only the zone round a dropped flag can touch one, or the edge. */
function formsPocket(barrier: Barrier, sight: Readonly<Sight>, zone: Barrier | null): boolean {
  if (!zone) return false;
  if (barrier !== zone) return touch(barrier, zone);
  for (const obstacle of sight.obstacles) if (touch(obstacle, zone)) return true;
  return isNearEdge(zone.x, zone.y, zone.radius + PLAYER_RADIUS + CLEARANCE, sight);
}

/** Whether the next stretch of the chosen way round the zone is off the field. */
function meetsEdge(me: Self, sight: Readonly<Sight>, zone: Barrier): boolean {
  const turn = (me.mind.detour * PLAYER_RADIUS) / distance(me, zone);
  const x = me.x - (zone.y - me.y) * turn;
  const y = me.y + (zone.x - me.x) * turn;
  return isWithin(me, zone, zone.radius + PLAYER_RADIUS) && isNearEdge(x, y, PLAYER_RADIUS, sight);
}

function isNearEdge(x: number, y: number, room: number, { rules }: Readonly<Sight>): boolean {
  return Math.min(x, y, rules.fieldWidth - x, rules.fieldHeight - y) < room;
}

function touch(one: Barrier, other: Barrier): boolean {
  return isWithin(one, other, one.radius + other.radius + PLAYER_RADIUS);
}
