import type { Seen } from '../../../../engine/game.js';
import { clamp, distance, type Point } from '../../../../engine/geometry.js';
import { isAbroad } from '../../rules/field.js';
import type { Foe, Player, Sight } from '../../rules/state.js';
import type { Mind } from './mind.js';
import { runTo } from './steering.js';

const ALERT_DISTANCE = 130;
const SPRINT_DISTANCE = 70;
const TICKS_AHEAD = 10;
/** The tangent of the sharpest turn away. It is finite, so a runner always gains ground. */
const MAX_SWERVE = 2;
const SWERVE_STRENGTH = 3;
/** The share of a new swerve that is taken up in a tick. It smooths the path. */
const AGILITY = 0.2;
/** How far an enemy must cross the runner's line before the runner tries the other side. */
const COMMITMENT = 12;
/** Within this of its goal, a runner straightens out and dives for it. */
const DIVE_DISTANCE = 60;

/** Heads for a place, swerving round the enemies in the way wherever they could catch it. */
export function dodgeTo(mind: Mind, sight: Sight, x: number, y: number): void {
  const { me } = mind;
  const isExposed = me.hasFlag || isAbroad(me, sight.rules);
  const wanted = isExposed ? swerveFor(mind, sight, x - me.x, y - me.y) : 0;
  mind.swerve += (wanted - mind.swerve) * AGILITY;
  if (Math.abs(mind.swerve) < 1e-3) mind.swerve = 0;
  runTo(mind, sight, x, y, mind.swerve);
}

/** As `dodgeTo`, on a curve of the player's own, so that a group fans out and closes in again. */
export function fanOutTo(mind: Mind, sight: Sight, goal: Readonly<Point>): void {
  const { me } = mind;
  const bend = (mind.post + (me.quirk - 0.5) * 0.6 - 0.5) * sight.forward;
  const way = Math.abs(goal.x - me.x);
  const aside = bend * Math.max(0, Math.min(way, distance(me, goal)) - DIVE_DISTANCE);
  dodgeTo(mind, sight, goal.x, goal.y + aside);
}

function swerveFor(mind: Mind, sight: Sight, dx: number, dy: number): number {
  const { me } = mind;
  const way = Math.sqrt(dx * dx + dy * dy);
  if (way === 0) return 0;
  let swerve = 0;
  for (const foe of sight.foes) {
    if (Math.abs(foe.x - me.x) >= ALERT_DISTANCE) continue;
    const gap = distance(me, foe);
    if (gap >= ALERT_DISTANCE || gap === 0 || isHarmless(foe, me, sight)) continue;
    if (gap < SPRINT_DISTANCE) mind.order.sprint = true;
    const ahead = ((foe.x - me.x) * dx + (foe.y - me.y) * dy) / way;
    if (ahead <= 0 || ahead > way) continue;
    const aside = ((foe.y - me.y) * dx - (foe.x - me.x) * dy) / way;
    const away = clamp((mind.swerve * COMMITMENT - aside) / COMMITMENT, -1, 1);
    swerve += away * SWERVE_STRENGTH * (1 - gap / ALERT_DISTANCE) * (ahead / gap);
  }
  return clamp(swerve, -MAX_SWERVE, MAX_SWERVE) * Math.min(1, way / DIVE_DISTANCE);
}

/** Whether it will be a second or more before the enemy could catch this player. */
function isHarmless(foe: Foe, me: Seen<Player>, { tick }: Sight): boolean {
  return Math.max(foe.recoversUntil, me.graceUntil) >= tick + TICKS_AHEAD;
}
