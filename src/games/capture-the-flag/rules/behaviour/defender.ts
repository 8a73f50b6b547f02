import { directionOf } from '../../../../engine/angles.js';
import { isWithin } from '../../../../engine/geometry.js';
import { isAbroad } from '../field.js';
import { chase, chooseQuarry, holdPost } from './hunting.js';
import type { Behaviour } from './sight.js';

/** How far beyond the guard radius it stands, and how far it goes out to meet an intruder. */
const POST_DISTANCE = 15;
const RANGE = 150;
const ARC_DEGREES = 240;
const BEARINGS = Array.from({ length: ARC_DEGREES }, (_, degrees) =>
  directionOf(degrees - ARC_DEGREES / 2),
);

/** Stands in a ring round its flag, wherever that lies, and takes whoever comes for it. */
export const defender: Behaviour = (me, sight) => {
  const { ownFlag, forward, rules, thief } = sight;
  const range = rules.guardRadius + RANGE;
  const isThiefNear = thief && isAbroad(thief, rules) && isWithin(me, thief, range);
  // A stolen flag either drops, or comes back to the base.
  const centre = thief && !isThiefNear ? sight.base : ownFlag;
  const quarry = isThiefNear ? thief : chooseQuarry(me, sight, centre, range);
  if (quarry) {
    chase(me, sight, quarry);
    return;
  }
  const { x, y } = BEARINGS[Math.floor(me.mind.post * ARC_DEGREES)]!;
  const out = (rules.guardRadius + POST_DISTANCE) * forward;
  // Round a flag near the line, a post in enemy territory folds back to the near side.
  const isOverLine = (centre.x + x * out - rules.fieldWidth / 2) * forward > 0;
  holdPost(me, sight, centre.x + (isOverLine ? -x : x) * out, centre.y + y * out, 'guarding');
};
