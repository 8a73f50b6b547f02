import type { Controller, Playbook } from '../../../engine/game.js';
import { clamp } from '../../../engine/geometry.js';
import { dot, type Order, type Sight } from '../rules/state.js';

/** A bot stops this far inside its range, so that a sidestep does not take the enemy out of it. */
const RANGE_MARGIN = 0.05;
/** Anything shorter is not worth starting the motor for. */
const LEAST_DRIVE = 0.001;
/** Between these shares of the way from the centre to a wall, a retreat bends more and more. */
const BEND_FROM = 0.5;
const FULL_BEND_AT = 0.8;
/** The sharpest bend, as an angle and as its tangent. */
const MAX_BEND_DEGREES = 60;
const MAX_BEND = Math.sqrt(3);
/** The share of the aim tolerance that a bot uses for bending while it is about to fire. */
const AIMED_BEND_SHARE = 0.5;

const PLAYS = { CHARGE: charge, KITE: kite, HOLD: hold };

/** Drives a bot by its tactic, and fires whenever it can. */
export const classic: Playbook<Sight, Order> = () => new Driver();

class Driver implements Controller<Sight, Order> {
  /** Filled in again in each tick, because searches play millions of duels. */
  private readonly order: Order = { face: { x: 0, y: 0 }, drive: 0, fire: true };
  private play: ((sight: Sight, order: Order) => void) | null = null;

  decide(sight: Sight): Order {
    this.play ??= PLAYS[sight.tactic];
    this.play(sight, this.order);
    return this.order;
  }
}

function hold({ bearing }: Sight, order: Order): void {
  order.face.x = bearing.x;
  order.face.y = bearing.y;
  order.drive = 0;
}

function charge(sight: Sight, order: Order): void {
  hold(sight, order);
  order.drive = advance(sight, beyondEdge(sight) + enemyRetreat(sight));
}

/** How far the enemy is beyond the edge of the bot's range: negative inside it. */
function beyondEdge({ self, gap }: Sight): number {
  return gap - (self.weapon.range - RANGE_MARGIN);
}

/** How far the enemy drew away in the last tick. A chaser that ignores it stops and starts. */
function enemyRetreat({ enemy, bearing }: Sight): number {
  return Math.max(0, enemy.drive * dot(enemy.facing, bearing));
}

/** Drives the slower, the farther the bot still has to turn, and so never the wrong way. */
function advance({ self, bearing, physics }: Sight, wanted: number): number {
  if (wanted < LEAST_DRIVE) return 0;
  return Math.min(wanted, physics.forwardStep * Math.max(0, dot(self.facing, bearing)));
}

function kite(sight: Sight, order: Order): void {
  const { self } = sight;
  if (self.ticksToCharge <= 1) {
    if (canFireInRetreat(sight)) backAway(sight, order);
    else charge(sight, order);
  } else if (mustReturn(sight)) {
    hold(sight, order);
    order.drive = advance(sight, beyondEdge(sight) / self.ticksToCharge + enemyRetreat(sight));
  } else {
    backAway(sight, order);
  }
}

/** A bot that has just driven in to fire does not twitch back before the shot. */
function canFireInRetreat({ self, enemy, bearing, gap, physics }: Sight): boolean {
  const nextGap = gap + physics.reverseStep + enemy.drive * dot(enemy.facing, bearing);
  return self.drive < 0 && nextGap <= self.weapon.range;
}

/** Whether to head back, to be in range as the weapon charges. Once begun, a return is kept up. */
function mustReturn(sight: Sight): boolean {
  const { self, gap, physics } = sight;
  const hasJustFired = self.ticksToCharge === self.rechargeTicks;
  if (self.drive > 0 && !hasJustFired) return true;
  if (gap <= self.weapon.range) return false;
  const reach = (self.ticksToCharge - 1) * (physics.forwardStep - enemyRetreat(sight));
  return beyondEdge(sight) + physics.reverseStep > reach;
}

function backAway(sight: Sight, order: Order): void {
  const { self, bearing, physics } = sight;
  const bend = bendFromWalls(sight);
  order.face.x = bearing.x - bearing.y * bend;
  order.face.y = bearing.y + bearing.x * bend;
  order.drive = dot(self.facing, bearing) > 0 ? -physics.reverseStep : 0;
}

/**
 * The tangent of the angle at which to point past the enemy, so that a retreat curves round the
 * arena instead of ending in a corner.
 */
function bendFromWalls({ self, bearing, physics }: Sight): number {
  const half = physics.arenaSize / 2;
  const outX = self.x - half;
  const outY = self.y - half;
  const fromCentre = Math.sqrt(outX * outX + outY * outY);
  const urgency = clamp((fromCentre / half - BEND_FROM) / (FULL_BEND_AT - BEND_FROM), 0, 1);
  if (urgency === 0) return 0;

  const outwards = Math.max(0, -(bearing.x * outX + bearing.y * outY) / fromCentre);
  const hasTimeToAim = (self.ticksToCharge - 1) * physics.turnDegrees > MAX_BEND_DEGREES;
  const limit = hasTimeToAim ? MAX_BEND : physics.aim.y * AIMED_BEND_SHARE;
  const bend = Math.min(limit, MAX_BEND * urgency * outwards);
  return bearing.x * outY >= bearing.y * outX ? bend : -bend;
}
