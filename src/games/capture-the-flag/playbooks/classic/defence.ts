import { directionOf } from '../../../../engine/angles.js';
import { isWithin } from '../../../../engine/geometry.js';
import { isAbroad } from '../../rules/field.js';
import type { Sight } from '../../rules/state.js';
import { fanOutTo } from './dodging.js';
import { chase, chooseQuarry, holdPost } from './hunting.js';
import { acrossField, alongField, type Mind } from './mind.js';

/** How far beyond the guard radius a defender stands, and how far it goes out to meet an intruder. */
const POST_DISTANCE = 15;
const RANGE = 150;
const ARC_DEGREES = 240;
const BEARINGS = Array.from({ length: ARC_DEGREES }, (_, degrees) =>
  directionOf(degrees - ARC_DEGREES / 2),
);
const POST_SPREAD = 0.8;

/** Waits in midfield, deep enough to get in front of an intruder, and hunts any that it sees. */
export function catcher(mind: Mind, sight: Sight): void {
  const { me } = mind;
  const quarry = chooseQuarry(mind, sight, me, Infinity);
  if (quarry) {
    chase(mind, sight, quarry);
    return;
  }
  const { rank, post } = mind;
  const x = alongField(sight, rank % 2 === 0 ? 0.3 : 0.36);
  holdPost(mind, sight, x, acrossField(sight, post), 'guarding');
}

/** Stands in a ring round its flag, wherever that lies, and takes whoever comes for it. */
export function defender(mind: Mind, sight: Sight): void {
  const { me } = mind;
  const { ownFlag, forward, rules, thief } = sight;
  const range = rules.guardRadius + RANGE;
  const isThiefNear = thief && isAbroad(thief, rules) && isWithin(me, thief, range);
  // A stolen flag either drops, or comes back to the base.
  const centre = thief && !isThiefNear ? sight.base : ownFlag;
  const quarry = isThiefNear ? thief : chooseQuarry(mind, sight, centre, range);
  if (quarry) {
    chase(mind, sight, quarry);
    return;
  }
  const { x, y } = BEARINGS[Math.floor(mind.post * ARC_DEGREES)]!;
  const out = (rules.guardRadius + POST_DISTANCE) * forward;
  // Round a flag near the line, a post in enemy territory folds back to the near side.
  const isOverLine = (centre.x + x * out - rules.fieldWidth / 2) * forward > 0;
  holdPost(mind, sight, centre.x + (isOverLine ? -x : x) * out, centre.y + y * out, 'guarding');
}

/** Waits between its flag and the line, and follows a thief even into enemy territory. */
export function interceptor(mind: Mind, sight: Sight): void {
  if (sight.thief) {
    chase(mind, sight, sight.thief);
    return;
  }
  // It leaves other intruders alone: a catch would leave it recovering when the thief comes.
  const { ownFlag } = sight;
  // Far enough back that making way for a dropped flag never takes it over the line.
  const front = alongField(sight, 0.49) - sight.forward * sight.rules.guardRadius;
  const x = (ownFlag.x + 3 * front) / 4;
  const lane = acrossField(sight, 0.5 + (mind.post - 0.5) * POST_SPREAD);
  holdPost(mind, sight, x, (ownFlag.y + lane) / 2, 'guarding');
}

/** Waits at the line across from the enemy's jail, and sets off as soon as a team-mate is caught. */
export function rescuer(mind: Mind, sight: Sight): void {
  const { me } = mind;
  const { tally } = me;
  if (!isAbroad(me, sight.rules)) mind.deedsAtHome = tally.rescues + tally.timesCaught;
  // Rescuers that stayed at the jail would be caught and free each other there without end.
  const isTripOver = tally.rescues + tally.timesCaught > mind.deedsAtHome;
  if (sight.hasPrisoners && !isTripOver) {
    mind.order.activity = 'rescuing';
    fanOutTo(mind, sight, sight.enemyJail);
    return;
  }
  const y = acrossField(sight, 0.05 + 0.4 * mind.post);
  holdPost(mind, sight, alongField(sight, 0.47), y, 'waiting');
}
