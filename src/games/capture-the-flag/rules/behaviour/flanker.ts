import { isAbroad } from '../field.js';
import { dodgeTo } from './dodging.js';
import { acrossField } from './posts.js';
import { raider } from './raider.js';
import type { Behaviour } from './sight.js';

/** How far down the wing it aims: the less, the sooner it is at the edge. */
const AIM_AHEAD = 170;
const CUT_IN_DISTANCE = 40;

/** Runs down a wing until it is level with the flag, and only then turns in. */
export const flanker: Behaviour = (me, sight) => {
  const { enemyFlag, forward } = sight;
  const { mind } = me;
  if (!isAbroad(me, sight.rules)) mind.isCuttingIn = false;
  if (enemyFlag && (enemyFlag.x - me.x) * forward < CUT_IN_DISTANCE) mind.isCuttingIn = true;
  if (!enemyFlag || sight.ourCarrier || mind.isCuttingIn) {
    raider(me, sight);
    return;
  }
  // The first takes the wing on the flag's side, the second the other, and so on.
  const isFlagBeyondMiddle = (enemyFlag.y - sight.rules.fieldHeight / 2) * forward > 0;
  const inset = 0.02 + 0.08 * mind.quirk;
  const wing = isFlagBeyondMiddle === (mind.rank % 2 === 0) ? 1 - inset : inset;
  me.intent.activity = 'flanking';
  dodgeTo(me, sight, me.x + forward * AIM_AHEAD, acrossField(sight, wing));
};
