import { isAbroad } from '../field.js';
import { fanOutTo } from './dodging.js';
import { holdPost } from './hunting.js';
import { acrossField, alongField } from './posts.js';
import type { Behaviour } from './sight.js';

/** Waits at the line across from the enemy's jail, and sets off as soon as a team-mate is caught. */
export const rescuer: Behaviour = (me, sight) => {
  const { mind, tally } = me;
  if (!isAbroad(me, sight.rules)) mind.deedsAtHome = tally.rescues + tally.timesCaught;
  // Rescuers that stayed at the jail would be caught and free each other there without end.
  const isTripOver = tally.rescues + tally.timesCaught > mind.deedsAtHome;
  if (sight.hasPrisoners && !isTripOver) {
    me.intent.activity = 'rescuing';
    fanOutTo(me, sight, sight.enemyJail);
    return;
  }
  const y = acrossField(sight, 0.05 + 0.4 * mind.post);
  holdPost(me, sight, alongField(sight, 0.47), y, 'waiting');
};
