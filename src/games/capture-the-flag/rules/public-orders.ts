// What a program may order, and the steps that follow from it.
import {
  clamp,
  distance,
  distanceToSegment,
  isWithin,
  TOLERANCE,
  type Point,
} from '../../../engine/geometry.js';
import { boolean, choice, object, type Given } from '../../../engine/input/fields.js';
import { POINT, type AcceptedOrders } from '../../../engine/programs/seam.js';
import type { Side } from '../../../engine/side.js';
import { chooseDetour } from './detours.js';
import { isAbroad, JAIL_RADIUS } from './field.js';
import { isOnField } from './movement.js';
import { Route, type Barrier } from './route.js';
import { strideOf } from './stamina.js';
import {
  ACTIVITIES,
  teamOf,
  type Activity,
  type Detour,
  type Match,
  type Order,
  type Orders,
  type Player,
  type Sight,
  type Team,
} from './state.js';
import { sees } from './vision.js';

export const FLAG_ORDER = {
  moveTo: object(
    'Where to run. The player goes round obstacles and the zone of its own flag, and stops there. Left out, it stands.',
    POINT,
    { optional: true },
  ),
  sprint: boolean('Whether to sprint, if the player has stamina.', { optional: true }),
  activity: choice('What the frames show it doing.', ACTIVITIES, { optional: true }),
};

export type PublicOrder = Given<typeof FLAG_ORDER>;

/** Nearer than this, a player has arrived. */
const ARRIVAL_DISTANCE = 1e-6;
/** A player that heads for a place this near an intruder is shown chasing. */
const CHASE_DISTANCE = 40;

const route = new Route();

export function obey(
  match: Match,
  side: Side,
  accepted: AcceptedOrders<PublicOrder>,
  playbook: Orders | null,
): Orders {
  const team = teamOf(match, side);
  const zone = knownZone(match, team);
  const orders = playbook?.slice() ?? [];
  for (const player of team.players) {
    const given = accepted[player.id];
    if (!given) continue;
    const { moveTo, sprint = false, activity = activityOf(player, team.knowledge, moveTo) } = given;
    const order: Order = { dx: 0, dy: 0, sprint, activity };
    if (moveTo) steer(order, player, team.knowledge, player.hasFlag ? null : zone, moveTo);
    orders[player.index] = order;
  }
  return orders;
}

/** The guard zone as the team believes it to be: a way round the true one would give it away. */
function knownZone(match: Match, team: Team): Barrier | null {
  const { ownFlag } = team.knowledge;
  const radius = match.rules.guardRadius;
  const mayLieThere = sees(match, team, team.flag)
    ? !team.flag.carrier
    : !sees(match, team, ownFlag);
  return mayLieThere && radius > 0 ? { x: ownFlag.x, y: ownFlag.y, radius } : null;
}

function steer(order: Order, me: Player, sight: Sight, zone: Barrier | null, moveTo: Point): void {
  const { rules, obstacles } = sight;
  const stride = strideOf(me, order.sprint, rules);
  const goal = {
    x: atEdge(me.x, moveTo.x, rules.fieldWidth),
    y: atEdge(me.y, moveTo.y, rules.fieldHeight),
  };
  const isClear = (barrier: Barrier): boolean =>
    distanceToSegment(me, goal, barrier) >= barrier.radius;
  if ((!zone || isClear(zone)) && obstacles.every(isClear)) {
    const way = distance(me, goal);
    if (way < ARRIVAL_DISTANCE) return;
    // A step that ended exactly on the edge would pass for one that the edge had stopped.
    const pace = isOnField(goal.x, goal.y, rules) ? 1 : 1 - TOLERANCE;
    order.dx = ((goal.x - me.x) * pace) / Math.max(way, stride);
    order.dy = ((goal.y - me.y) * pace) / Math.max(way, stride);
  } else if (route.aim(me, sight, zone, goal.x, goal.y)) {
    const barrier = route.firstInTheWay(sight, zone);
    if (barrier) {
      const detour = chooseDetour(route, me, detourSoFar(me, barrier), sight, barrier, zone);
      route.goRound(sight, zone, barrier, detour);
    }
    route.writeStep(order, sight, stride);
  }
}

/**
 * One coordinate of a goal. Rounding must not carry a player over an edge that it was only sent to,
 * and one that the edge has stopped is out of bounds once, not in every tick.
 */
function atEdge(from: number, to: number, size: number): number {
  if ((to <= 0 && from === 0) || (to >= size && from === size)) return from;
  return to < 0 || to > size ? to : clamp(to, TOLERANCE, size - TOLERANCE);
}

/** Orders keep no memory, but a player's last step shows which way round it was going. */
function detourSoFar({ x, y, facing, isMoving }: Player, barrier: Barrier): Detour {
  if (!isMoving) return 0;
  return facing.x * (barrier.y - y) > facing.y * (barrier.x - x) ? -1 : 1;
}

function activityOf(me: Player, sight: Sight, goal: Point | undefined): Activity {
  if (!goal) return 'waiting';
  const { rules, thief, intruders } = sight;
  if (thief && isWithin(thief, goal, CHASE_DISTANCE)) return 'chasing';
  if (isAbroad({ side: me.side, x: goal.x, y: goal.y }, rules)) {
    if (sight.hasPrisoners && isWithin(sight.enemyJail, goal, JAIL_RADIUS)) return 'rescuing';
    return sight.enemyFlag ? 'raiding' : 'searching';
  }
  if (isAbroad(me, rules)) return 'returning';
  return intruders.some((foe) => isWithin(foe, goal, CHASE_DISTANCE)) ? 'chasing' : 'guarding';
}
