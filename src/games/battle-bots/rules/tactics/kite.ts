import { clamp } from '../../../../engine/geometry.js';
import { dot, type Intent, type Sight } from '../state.js';
import { advance, beyondEdge, charge, enemyRetreat, hold } from './direct.js';

/** Between these shares of the way from the centre to a wall, a retreat bends more and more. */
const BEND_FROM = 0.5;
const FULL_BEND_AT = 0.8;
/** The sharpest bend, as an angle and as its tangent. */
const MAX_BEND_DEGREES = 60;
const MAX_BEND = Math.sqrt(3);
/** The share of the aim tolerance that a bot uses for bending while it is about to fire. */
const AIMED_BEND_SHARE = 0.5;

export function kite(sight: Sight, intent: Intent): void {
  const { self } = sight;
  if (self.ticksToCharge <= 1) {
    if (canFireInRetreat(sight)) backAway(sight, intent);
    else charge(sight, intent);
  } else if (mustReturn(sight)) {
    hold(sight, intent);
    intent.drive = advance(sight, beyondEdge(sight) / self.ticksToCharge + enemyRetreat(sight));
  } else {
    backAway(sight, intent);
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

function backAway(sight: Sight, intent: Intent): void {
  const { self, bearing, physics } = sight;
  const bend = bendFromWalls(sight);
  intent.face.x = bearing.x - bearing.y * bend;
  intent.face.y = bearing.y + bearing.x * bend;
  intent.drive = dot(self.facing, bearing) > 0 ? -physics.reverseStep : 0;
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
