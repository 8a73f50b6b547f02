import { chase, holdPost } from './hunting.js';
import { acrossField, alongField } from './posts.js';
import type { Behaviour } from './sight.js';

const POST_SPREAD = 0.8;

/** Waits between its flag and the line, and follows a thief even into enemy territory. */
export const interceptor: Behaviour = (me, sight) => {
  if (sight.thief) {
    chase(me, sight, sight.thief);
    return;
  }
  // It leaves other intruders alone: a catch would leave it recovering when the thief comes.
  const { ownFlag } = sight;
  // Far enough back that making way for a dropped flag never takes it over the line.
  const front = alongField(sight, 0.49) - sight.forward * sight.rules.guardRadius;
  const x = (ownFlag.x + 3 * front) / 4;
  const lane = acrossField(sight, 0.5 + (me.mind.post - 0.5) * POST_SPREAD);
  holdPost(me, sight, x, (ownFlag.y + lane) / 2, 'guarding');
};
