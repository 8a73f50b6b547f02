// What a program may order, and the same in the terms of the rules.
import { distance, type Point } from '../../../engine/geometry.js';
import { choice, id, number, object, type Given } from '../../../engine/input/fields.js';
import { POINT, type AcceptedOrders } from '../../../engine/programs/seam.js';
import type { Side } from '../../../engine/side.js';
import { throwSpeedOf } from './attributes.js';
import { PASS_POWER } from './constants.js';
import type { TurboTagRules } from './rules.js';
import {
  ACTIVITIES,
  rivalsOf,
  teamOf,
  type Activity,
  type Match,
  type Order,
  type Orders,
  type Player,
  type Team,
} from './state.js';

const OPTIONAL = { optional: true } as const;

export const TURBO_TAG_ORDER = {
  moveTo: object('Where to run. Left out, the player comes to a stop.', POINT, OPTIONAL),
  pace: number('The share of its top speed at which to run. Left out, 1.', {
    optional: true,
    min: 0,
    max: 1,
  }),
  tag: id('The enemy to tag, if it may be tagged and is in reach once all have moved.', OPTIONAL),
  passTo: id('The team-mate to throw the ball to. It comes before `shootAt`.', OPTIONAL),
  passAt: object('Where to aim that pass. Left out, just ahead of the team-mate.', POINT, OPTIONAL),
  shootAt: object('Where to throw the ball as a shot.', POINT, OPTIONAL),
  activity: choice('What the frames show it doing.', ACTIVITIES, OPTIONAL),
};

export type PublicOrder = Given<typeof TURBO_TAG_ORDER>;

/** A player that heads for a place within these metres of a free ball is shown fetching it. */
const FETCH_DISTANCE = 3;

export function obey(
  match: Match,
  side: Side,
  accepted: AcceptedOrders<PublicOrder>,
  playbook: Orders | null,
): Orders {
  return teamOf(match, side).players.map((player) => {
    const given = accepted[player.id];
    return given ? translate(match, player, given) : playbook?.[player.index];
  });
}

function translate(match: Match, me: Player, given: PublicOrder): Order {
  const { rules } = match;
  const { moveTo, pace = 1, passTo } = given;
  const destination = moveTo ? fromCentre(moveTo, rules) : { x: me.x, y: me.y };
  const receiver = passTo === me.id ? null : playerOf(teamOf(match, me.side), passTo);
  const aim = match.ball.holder === me ? aimOf(me, receiver, given, rules) : null;
  const order: Order = {
    activity: 'waiting',
    destination,
    pace: moveTo ? pace : 0,
    tag: playerOf(rivalsOf(match, me.side), given.tag),
    throws: aim !== null,
    aim: aim ?? destination,
    receiver,
    leavesField:
      Math.abs(destination.x) > rules.fieldLength / 2 ||
      Math.abs(destination.y) > rules.fieldWidth / 2,
  };
  order.activity = given.activity ?? activityOf(match, me, order);
  return order;
}

function playerOf({ players }: Team, id: string | null | undefined): Player | null {
  if (!id) return null;
  for (const player of players) if (player.id === id) return player;
  return null;
}

function aimOf(
  me: Player,
  receiver: Player | null,
  { passAt, shootAt }: PublicOrder,
  rules: TurboTagRules,
): Point | null {
  if (!receiver) return shootAt ? fromCentre(shootAt, rules) : null;
  if (passAt) return fromCentre(passAt, rules);
  // Half the flight, since a receiver slows down for the ball.
  const lead = distance(me, receiver) / (throwSpeedOf(me, rules) * PASS_POWER) / 2;
  return { x: receiver.x + receiver.vx * lead, y: receiver.y + receiver.vy * lead };
}

function activityOf({ ball }: Match, me: Player, order: Order): Activity {
  if (order.throws) return order.receiver ? 'passing' : 'shooting';
  if (order.tag) return order.tag === ball.holder ? 'pressing' : 'hunting';
  if (order.pace === 0) return 'waiting';
  if (!ball.holder && distance(order.destination, ball) < FETCH_DISTANCE) return 'fetching';
  return ball.side === me.side ? 'supporting' : 'marking';
}

function fromCentre({ x, y }: Point, rules: TurboTagRules): Point {
  return { x: x - rules.fieldLength / 2, y: y - rules.fieldWidth / 2 };
}
