import type { Behaviour } from './sight.js';
import { stand } from './steering.js';

/** Stands where it started: the yardstick for what a role is worth. */
export const idle: Behaviour = (me) => {
  stand(me);
};

/** Runs off the top of the field, as no real role does. */
export const runaway: Behaviour = (me) => {
  stand(me);
  if (me.y > 0) me.intent.dy = -1;
};
