// What the team expects of a pass or a shot.
import { distance, type Point } from '../../../../engine/geometry.js';
import { interceptChance, saveChance } from '../../rules/attributes.js';
import { GLIDE, LANDING_SPEED, PASS_POWER, PASS_SCATTER } from '../../rules/constants.js';
import { Spot, type Pitch, type Player } from './pitch.js';

/** The speed that a throw loses for each metre flown. */
const DRAG = 1 - GLIDE;
/** The shares of its top speed at which an enemy closes on a throw, and a receiver on a stray one. */
const REACTION = 0.85;
const ADJUSTING = 0.55;
/** Metres over which being in reach of the ball fades into being out of it. */
const PASS_DOUBT = 0.6;
const SHOT_DOUBT = 0.6;
/** How far past the place of a pass an enemy can still take it, as a share of its reach. */
const OVERREACH = 0.45;
/** A pass that misses runs on for a long way, so that risk counts this many times. */
const WILD_COST = 3;
/** A shot is judged at this many places between the posts. */
const SLICES = 5;

export function flightTicks(metres: number, speed: number): number {
  return metres / Math.max(LANDING_SPEED, speed - (DRAG * metres) / 2);
}

/** A receiver sees the pass only after the tick of the throw. */
export function ticksToAdjust(flight: number): number {
  return Math.max(0, flight - 1);
}

/** The metres after which a throw comes down. */
export function rangeOf(speed: number): number {
  return (speed - LANDING_SPEED) / DRAG;
}

/** The chance that no enemy catches a throw on its way. */
function chanceToGetBy(
  from: Point,
  to: Point,
  speed: number,
  isShot: boolean,
  pitch: Pitch,
): number {
  const metres = Math.max(0.01, distance(from, to));
  const dx = (to.x - from.x) / metres;
  const dy = (to.y - from.y) / metres;
  const { catchReach } = pitch.rules;
  const end = metres + catchReach * (isShot ? 1 : OVERREACH);
  const doubt = isShot ? SHOT_DOUBT : PASS_DOUBT;
  let chance = 1;
  for (const enemy of pitch.enemies) {
    // Everyone takes one more step before the ball flies.
    const x = enemy.x + enemy.vx - from.x;
    const y = enemy.y + enemy.vy - from.y;
    const along = x * dx + y * dy;
    if (along < 0 || along > end) continue;
    const run = Math.max(0, flightTicks(along, speed) - 0.5) * enemy.topSpeed * REACTION;
    const reach = 0.5 + (catchReach + run - Math.abs(x * dy - y * dx)) / doubt;
    if (reach <= 0) continue;
    const speedThere = Math.max(LANDING_SPEED, speed - DRAG * Math.max(0, along - speed / 2));
    const hold = isShot ? saveChance(enemy, speedThere) : interceptChance(enemy, speedThere);
    chance *= 1 - Math.min(1, reach) * hold;
  }
  return chance;
}

/** The chance that a pass to this place gets to a team-mate who is `offset` metres to one side of it. */
export function passChance(
  passer: Player,
  from: Point,
  to: Point,
  offset: number,
  pitch: Pitch,
): number {
  const speed = passer.throwSpeed * PASS_POWER;
  const metres = distance(from, to);
  if (metres > rangeOf(speed)) return 0;
  const stray = Math.max(0.01, metres * passer.scatter * PASS_SCATTER);
  const cover =
    pitch.rules.catchReach +
    ticksToAdjust(flightTicks(metres, speed)) * passer.topSpeed * ADJUSTING;
  const onTarget = shareBelow((cover - offset) / stray) - shareBelow((-cover - offset) / stray);
  return Math.max(0, 1 - WILD_COST * (1 - onTarget)) * chanceToGetBy(from, to, speed, false, pitch);
}

/** The share of throws whose error is below this, where the worst errors are −1 and 1. */
function shareBelow(error: number): number {
  const rest = 1 - Math.min(1, Math.abs(error));
  return error < 0 ? (rest * rest) / 2 : 1 - (rest * rest) / 2;
}

export interface Shot {
  chance: number;
  /** Where on the goal line to aim. */
  y: number;
}

/** The aim that is likeliest to score, given the shooter's scatter and whoever is in the way. */
export function bestShot(shooter: Player, pitch: Pitch): Shot {
  const { goalWidth } = pitch.rules;
  const best = { chance: 0, y: 0 };
  if (distance(shooter, pitch.enemyGoal) > rangeOf(shooter.throwSpeed)) return best;
  const slice = goalWidth / SLICES;
  const target = new Spot(pitch.length, 0);
  const gaps: number[] = [];
  for (let index = 0; index < SLICES; index++) {
    target.y = (index + 0.5) * slice - goalWidth / 2;
    gaps.push(chanceToGetBy(shooter, target, shooter.throwSpeed, true, pitch));
  }
  for (let index = 0; index < SLICES; index++) {
    const y = (index + 0.5) * slice - goalWidth / 2;
    const chance = chanceOfAim(shooter, y, gaps, pitch);
    if (chance > best.chance) {
      best.chance = chance;
      best.y = y;
    }
  }
  return best;
}

/** Sums over the slices: the chance that the shot strays into one, times that it gets by there. */
function chanceOfAim(shooter: Player, y: number, gaps: readonly number[], pitch: Pitch): number {
  const { goalWidth } = pitch.rules;
  const depth = Math.max(0.05, pitch.length - shooter.x);
  const aimed = y - shooter.y;
  let chance = 0;
  let below = 0;
  for (let edge = 0; edge <= SLICES; edge++) {
    const across = (edge / SLICES - 0.5) * goalWidth - shooter.y;
    const ahead = Math.max(1e-6, depth * depth + aimed * across);
    const share = shareBelow((depth * (across - aimed)) / ahead / shooter.scatter);
    if (edge > 0) chance += (share - below) * gaps[edge - 1]!;
    below = share;
  }
  return chance;
}
