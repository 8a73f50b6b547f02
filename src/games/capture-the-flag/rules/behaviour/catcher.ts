import { chase, chooseQuarry, holdPost } from './hunting.js';
import { acrossField, alongField } from './posts.js';
import type { Behaviour } from './sight.js';

/** Waits in midfield, deep enough to get in front of an intruder, and hunts any that it sees. */
export const catcher: Behaviour = (me, sight) => {
  const quarry = chooseQuarry(me, sight, me, Infinity);
  if (quarry) {
    chase(me, sight, quarry);
    return;
  }
  const { rank, post } = me.mind;
  const x = alongField(sight, rank % 2 === 0 ? 0.3 : 0.36);
  holdPost(me, sight, x, acrossField(sight, post), 'guarding');
};
