import type { Seen } from '../../../../engine/game.js';
import { isWithin } from '../../../../engine/geometry.js';
import { isAbroad } from '../../rules/field.js';
import type { Foe, Player, Sight } from '../../rules/state.js';
import { dodgeTo, fanOutTo } from './dodging.js';
import { chase } from './hunting.js';
import { acrossField, alongField, type Mind } from './mind.js';

const TACKLE_DISTANCE = 70;
const SUPPORT_DISTANCE = 25;
const SUPPORT_SPREAD = 120;
/** Wider than any obstacle, which may stand on the place. */
const SEARCHED_DISTANCE = 45;
/** Steps by these two fractions cover a square evenly, and never repeat. */
const SEARCH_STEP_X = 0.7548776662;
const SEARCH_STEP_Y = 0.569840291;
/** How far down the wing a flanker aims: the less, the sooner it is at the edge. */
const AIM_AHEAD = 170;
const CUT_IN_DISTANCE = 40;
/** A sweep keeps this share of its sight from the edge, and twice that from the last sweep. */
const SWEEP_SHARE = 0.8;
const TURN_DISTANCE = 45;

/** Whoever has the flag runs it home, whatever its role. */
export function carrier(mind: Mind, sight: Sight): void {
  mind.order.activity = 'carrying';
  mind.order.sprint = true;
  dodgeTo(mind, sight, sight.base.x, sight.base.y);
}

export function raider(mind: Mind, sight: Sight): void {
  const { me } = mind;
  const { thief, ourCarrier, enemyFlag } = sight;
  if (thief && isOncoming(thief, me)) {
    chase(mind, sight, thief);
  } else if (ourCarrier) {
    support(mind, sight, ourCarrier);
  } else if (enemyFlag) {
    mind.order.activity = 'raiding';
    fanOutTo(mind, sight, enemyFlag);
  } else {
    roam(mind, sight);
  }
}

/** An attacker tackles the thief of its own flag only if that runs its way. */
function isOncoming(thief: Foe, me: Seen<Player>): boolean {
  const closing = (me.x - thief.x) * thief.facing.x + (me.y - thief.y) * thief.facing.y;
  return closing > 0 && isWithin(me, thief, TACKLE_DISTANCE);
}

/** Runs beside the carrier, to draw a catcher or to pick up the flag if it drops. */
function support(mind: Mind, sight: Sight, carrier: Seen<Player>): void {
  const { me } = mind;
  const aside = (me.quirk - 0.5) * SUPPORT_SPREAD * sight.forward;
  mind.order.activity = 'supporting';
  const y = carrier.y + aside + Math.sign(aside) * SUPPORT_DISTANCE;
  dodgeTo(mind, sight, carrier.x - sight.forward * SUPPORT_DISTANCE, y);
}

/** Looks for the flag here and there, with less method than a scout. */
function roam(mind: Mind, sight: Sight): void {
  const { me } = mind;
  const x = alongField(sight, 0.6 + 0.4 * ((me.quirk * 7 + mind.leg * SEARCH_STEP_X) % 1));
  const y = acrossField(sight, (me.quirk + mind.leg * SEARCH_STEP_Y) % 1);
  if (Math.max(Math.abs(x - me.x), Math.abs(y - me.y)) < SEARCHED_DISTANCE) mind.leg++;
  mind.order.activity = 'searching';
  dodgeTo(mind, sight, x, y);
}

/** Runs down a wing until it is level with the flag, and only then turns in. */
export function flanker(mind: Mind, sight: Sight): void {
  const { me } = mind;
  const { enemyFlag, forward } = sight;
  if (!isAbroad(me, sight.rules)) mind.isCuttingIn = false;
  if (enemyFlag && (enemyFlag.x - me.x) * forward < CUT_IN_DISTANCE) mind.isCuttingIn = true;
  if (!enemyFlag || sight.ourCarrier || mind.isCuttingIn) {
    raider(mind, sight);
    return;
  }
  // The first takes the wing on the flag's side, the second the other, and so on.
  const isFlagBeyondMiddle = (enemyFlag.y - sight.rules.fieldHeight / 2) * forward > 0;
  const inset = 0.02 + 0.08 * me.quirk;
  const wing = isFlagBeyondMiddle === (mind.rank % 2 === 0) ? 1 - inset : inset;
  mind.order.activity = 'flanking';
  dodgeTo(mind, sight, me.x + forward * AIM_AHEAD, acrossField(sight, wing));
}

/** Sweeps across the enemy's territory from the far end, where a flag is safest. Then it raids. */
export function scout(mind: Mind, sight: Sight): void {
  const { me } = mind;
  if (sight.enemyFlag) {
    raider(mind, sight);
    return;
  }
  const { visionRadius, fieldWidth, fieldHeight } = sight.rules;
  const seen = visionRadius * SWEEP_SHARE;
  const sweep = Math.floor(mind.leg / 2);
  const depth = (((2 * sweep + 1) * seen) / fieldWidth) % 0.5;
  const inset = Math.min(0.25, seen / fieldHeight);
  const isFarEdge = (Math.ceil(mind.leg / 2) + mind.rank) % 2 === 0;
  const x = alongField(sight, 1 - depth);
  const y = acrossField(sight, isFarEdge ? 1 - inset : inset);
  if (Math.max(Math.abs(x - me.x), Math.abs(y - me.y)) < TURN_DISTANCE) mind.leg++;
  mind.order.activity = 'searching';
  dodgeTo(mind, sight, x, y);
}
