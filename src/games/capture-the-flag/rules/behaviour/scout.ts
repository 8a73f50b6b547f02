import { dodgeTo } from './dodging.js';
import { acrossField, alongField } from './posts.js';
import { raider } from './raider.js';
import type { Behaviour } from './sight.js';

/** A sweep keeps this share of its sight from the edge, and twice that from the last sweep. */
const SWEEP_SHARE = 0.8;
const TURN_DISTANCE = 45;

/** Sweeps across the enemy's territory from the far end, where a flag is safest. Then it raids. */
export const scout: Behaviour = (me, sight) => {
  if (sight.enemyFlag) {
    raider(me, sight);
    return;
  }
  const { mind } = me;
  const { visionRadius, fieldWidth, fieldHeight } = sight.rules;
  const seen = visionRadius * SWEEP_SHARE;
  const sweep = Math.floor(mind.leg / 2);
  const depth = (((2 * sweep + 1) * seen) / fieldWidth) % 0.5;
  const inset = Math.min(0.25, seen / fieldHeight);
  const isFarEdge = (Math.ceil(mind.leg / 2) + mind.rank) % 2 === 0;
  const x = alongField(sight, 1 - depth);
  const y = acrossField(sight, isFarEdge ? 1 - inset : inset);
  if (Math.max(Math.abs(x - me.x), Math.abs(y - me.y)) < TURN_DISTANCE) mind.leg++;
  me.intent.activity = 'searching';
  dodgeTo(me, sight, x, y);
};
