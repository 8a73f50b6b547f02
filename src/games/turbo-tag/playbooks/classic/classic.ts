import type { Controller, Playbook } from '../../../../engine/game.js';
import { distanceSquared } from '../../../../engine/geometry.js';
import { shuffle } from '../../../../engine/random.js';
import {
  standStill,
  type Formation,
  type Order,
  type Orders,
  type SeenPlayer,
  type Sight,
} from '../../rules/state.js';
import { mayTag } from '../../rules/tagging.js';
import { fetchBall, press } from './chasing.js';
import { PARTS, type Part } from './roles.js';

/** A keeper leaves its goal only for a ball this near it, in metres. */
const KEEPER_RANGE = 2;
/** Squared distances count this much for whoever is chasing already, so that two do not dither. */
const PERSISTENCE = 0.6;

/** Plays each player by its role. */
export const classic: Playbook<Sight, Orders> = () => new Captain();

/** Players of one role spread across the field, in an order from the seed. A keeper stays back. */
export const classicFormation: Formation = (designs, random) => {
  const starts = designs.map(({ role }) => ({
    depth: PARTS[role].startDepth,
    lane: 0,
    jumps: role !== 'KEEPER',
  }));
  for (const role of new Set(designs.map((design) => design.role))) {
    const peers = starts.filter((_, index) => designs[index]!.role === role);
    shuffle(random, peers).forEach((start, place) => {
      start.lane = (2 * place + 1) / peers.length - 1;
    });
  }
  return starts;
};

class Captain implements Controller<Sight, Orders> {
  /** Filled in again in each tick, so they are also its memory of what each was doing. */
  private orders: Order[] = [];
  private parts: Part[] = [];
  private half = 0;

  decide(sight: Sight): Orders {
    const { ball, own, tick, half } = sight;
    if (half !== this.half) this.beginHalf(sight);
    const chaser = chaserOf(sight, this.orders);
    for (const player of own.players) {
      const order = this.orders[player.index]!;
      const part = this.parts[player.index]!;
      order.throws = false;
      if (player === ball.holder) part.withBall(player, sight, order);
      else if (player === chaser) (ball.holder ? press : fetchBall)(player, sight, order);
      else if (!staysOnCourse(order, tick)) part.withoutBall(player, sight, order);
    }
    return this.orders;
  }

  private beginHalf({ half, own }: Sight): void {
    this.half = half;
    this.orders = own.players.map(standStill);
    this.parts = own.players.map(({ role }) => PARTS[role]);
  }
}

/** One who is only keeping its place looks up twice a second, which saves much of a tick's cost. */
function staysOnCourse({ activity }: Order, tick: number): boolean {
  return tick % 2 === 1 && (activity === 'supporting' || activity === 'marking');
}

/** The one who goes for the ball or its holder, while the others keep their shape. */
function chaserOf({ ball, tick, own }: Sight, orders: readonly Order[]): SeenPlayer | null {
  const isOurs = ball.side === own.side;
  if (ball.phase === 'pass') return isOurs ? ball.receiver : null;
  if (ball.phase === 'shot' || (ball.phase === 'dead' ? !isOurs : ball.holder && isOurs))
    return null;

  const isNearGoal = distanceSquared(ball, own.goal) <= KEEPER_RANGE * KEEPER_RANGE;
  let chaser: SeenPlayer | null = null;
  let least = Infinity;
  for (const player of own.players) {
    const staysHome = player.role === 'KEEPER' && !isNearGoal;
    if (ball.holder && (staysHome || !mayTag(player, ball.holder, tick))) continue;
    const { activity } = orders[player.index]!;
    const weight = activity === 'pressing' || activity === 'fetching' ? PERSISTENCE : 1;
    const cost = distanceSquared(player, ball) * (staysHome ? 100 : weight);
    if (cost < least) {
      chaser = player;
      least = cost;
    }
  }
  return chaser;
}
