import { directionOf } from '../../../../engine/angles.js';
import { chase, chooseQuarry, holdPost } from './hunting.js';
import type { Behaviour } from './sight.js';

/** How far beyond the guard radius it stands, and how far it goes out to meet an intruder. */
const POST_DISTANCE = 15;
const RANGE = 80;
const ARC_DEGREES = 240;
const BEARINGS = Array.from({ length: ARC_DEGREES }, (_, degrees) =>
  directionOf(degrees - ARC_DEGREES / 2),
);

/** Stands in a ring round its flag, wherever that lies, and takes whoever comes for it. */
export const defender: Behaviour = (me, sight) => {
  const { ownFlag, forward, rules, thief } = sight;
  const quarry = chooseQuarry(me, sight, thief ? me : ownFlag, rules.guardRadius + RANGE);
  if (quarry) {
    chase(me, sight, quarry);
    return;
  }
  // A stolen flag either drops, or comes back to the base.
  const centre = thief ? sight.base : ownFlag;
  const { x, y } = BEARINGS[Math.floor(me.mind.post * ARC_DEGREES)]!;
  const out = (rules.guardRadius + POST_DISTANCE) * forward;
  holdPost(me, sight, centre.x + x * out, centre.y + y * out, 'guarding');
};
