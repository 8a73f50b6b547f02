import { isWithin } from '../../../../engine/geometry.js';
import { dodgeTo, fanOutTo } from './dodging.js';
import { chase } from './hunting.js';
import { acrossField, alongField } from './posts.js';
import type { Behaviour, Self, Sight } from './sight.js';

const TACKLE_DISTANCE = 70;
const SUPPORT_DISTANCE = 25;
const SUPPORT_SPREAD = 120;
/** Wider than any obstacle, which may stand on the place. */
const SEARCHED_DISTANCE = 45;
/** Steps by these two fractions cover a square evenly, and never repeat. */
const SEARCH_STEP_X = 0.7548776662;
const SEARCH_STEP_Y = 0.569840291;

export const raider: Behaviour = (me, sight) => {
  const { thief, ourCarrier, enemyFlag } = sight;
  if (thief && isOncoming(thief, me)) {
    chase(me, sight, thief);
  } else if (ourCarrier) {
    support(me, sight, ourCarrier);
  } else if (enemyFlag) {
    me.intent.activity = 'raiding';
    fanOutTo(me, sight, enemyFlag);
  } else {
    roam(me, sight);
  }
};

/** An attacker tackles the thief of its own flag only if that runs its way. */
function isOncoming(thief: Self, me: Self): boolean {
  const closing = (me.x - thief.x) * thief.facing.x + (me.y - thief.y) * thief.facing.y;
  return closing > 0 && isWithin(me, thief, TACKLE_DISTANCE);
}

/** Runs beside the carrier, to draw a catcher or to pick up the flag if it drops. */
function support(me: Self, sight: Readonly<Sight>, carrier: Self): void {
  const aside = (me.mind.quirk - 0.5) * SUPPORT_SPREAD * sight.forward;
  me.intent.activity = 'supporting';
  const y = carrier.y + aside + Math.sign(aside) * SUPPORT_DISTANCE;
  dodgeTo(me, sight, carrier.x - sight.forward * SUPPORT_DISTANCE, y);
}

/** Looks for the flag here and there, with less method than a scout. */
function roam(me: Self, sight: Readonly<Sight>): void {
  const { mind } = me;
  const x = alongField(sight, 0.6 + 0.4 * ((mind.quirk * 7 + mind.leg * SEARCH_STEP_X) % 1));
  const y = acrossField(sight, (mind.quirk + mind.leg * SEARCH_STEP_Y) % 1);
  if (Math.max(Math.abs(x - me.x), Math.abs(y - me.y)) < SEARCHED_DISTANCE) mind.leg++;
  me.intent.activity = 'searching';
  dodgeTo(me, sight, x, y);
}
