import { fanOutTo } from './dodging.js';
import { holdPost } from './hunting.js';
import { acrossField, alongField } from './posts.js';
import type { Behaviour } from './sight.js';

/** Waits at the line across from the enemy's jail, and sets off as soon as a team-mate is caught. */
export const rescuer: Behaviour = (me, sight) => {
  if (sight.hasPrisoners) {
    me.intent.activity = 'rescuing';
    fanOutTo(me, sight, sight.enemyJail);
    return;
  }
  const y = acrossField(sight, 0.05 + 0.4 * me.mind.post);
  holdPost(me, sight, alongField(sight, 0.47), y, 'waiting');
};
