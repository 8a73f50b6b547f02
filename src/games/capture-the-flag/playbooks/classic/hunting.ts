import { distance, isWithin, type Point } from '../../../../engine/geometry.js';
import { isAbroad } from '../../rules/field.js';
import type { Activity, Foe, Sight } from '../../rules/state.js';
import { dodgeTo } from './dodging.js';
import type { Mind } from './mind.js';
import { runTo } from './steering.js';

/** What makes one intruder a better quarry than another, as so much distance. */
const PER_CALL = 70;
const FOR_THE_FLAG = 120;
const FOR_STAYING_ON = 30;
/** More chasers than this only run in a heap, unless the quarry is right there. */
const MAX_CALLS = 2;
const POUNCE_DISTANCE = 35;
const SPRINT_DISTANCE = 100;
/** A player in its grace is worth chasing only for the last of it. */
const GRACE_TICKS_TO_CHASE = 15;

/** The best intruder to chase within `range` of a place, minding whom team-mates have called. */
export function chooseQuarry(
  mind: Mind,
  sight: Sight,
  centre: Readonly<Point>,
  range: number,
): Foe | null {
  const { me } = mind;
  let best: Foe | null = null;
  let lowest = Infinity;
  for (const foe of sight.intruders) {
    const bonus = foe.index === mind.quarry ? FOR_STAYING_ON : 0;
    if (!isWithin(centre, foe, range + bonus)) continue;
    if (foe.graceUntil > sight.tick + GRACE_TICKS_TO_CHASE) continue;
    const gap = distance(me, foe) - bonus;
    const calls = mind.calls[foe.index]!;
    if (calls >= MAX_CALLS && gap > POUNCE_DISTANCE) continue;
    const cost = gap + calls * PER_CALL - (foe.hasFlag ? FOR_THE_FLAG : 0);
    if (cost >= lowest) continue;
    best = foe;
    lowest = cost;
  }
  return best;
}

/** Runs for where the two would meet if the quarry held its course. */
export function chase(mind: Mind, sight: Sight, quarry: Foe): void {
  const { me } = mind;
  const { facing } = quarry;
  const gap = distance(me, quarry);
  const closing = (me.x - quarry.x) * facing.x + (me.y - quarry.y) * facing.y;
  const meeting = closing > gap / 2 ? (gap * gap) / (2 * closing) : gap;
  const lead = quarry.isMoving ? meeting : 0;
  const canCatch = me.recoversUntil < sight.tick;
  if (canCatch) mind.calls[quarry.index]!++;
  mind.quarry = quarry.index;
  mind.order.activity = 'chasing';
  mind.order.sprint = canCatch && gap < SPRINT_DISTANCE;
  runTo(mind, sight, quarry.x + facing.x * lead, quarry.y + facing.y * lead);
}

/** Goes to a post at home, and stands there. */
export function holdPost(mind: Mind, sight: Sight, x: number, y: number, activity: Activity): void {
  const { me } = mind;
  mind.quarry = -1;
  mind.order.activity = isAbroad(me, sight.rules) ? 'returning' : activity;
  dodgeTo(mind, sight, x, y);
}
