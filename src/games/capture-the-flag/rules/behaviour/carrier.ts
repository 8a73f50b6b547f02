import { dodgeTo } from './dodging.js';
import type { Behaviour } from './sight.js';

/** Whoever has the flag runs it home, whatever its role. */
export const carrier: Behaviour = (me, sight) => {
  me.intent.activity = 'carrying';
  me.intent.sprint = true;
  dodgeTo(me, sight, sight.base.x, sight.base.y);
};
