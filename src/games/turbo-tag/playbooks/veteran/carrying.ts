// The holder weighs its best run, pass and shot, each in goals, and takes the best of the three.
import { clamp, distance, isWithin } from '../../../../engine/geometry.js';
import { CARRYING_PACE } from '../../rules/constants.js';
import { ticksLeftInHalf } from './clock.js';
import { passTo, runTo, shootAt, SPRINT } from './orders.js';
import { bestPass } from './passing.js';
import { Spot, type Mate, type Pitch, type Player } from './pitch.js';
import {
  chanceToKeep,
  costOfBlockAt,
  costOfLossAt,
  goalGuardsOf,
  threatsTo,
  worthOfBallAt,
  worthOfRunningIn,
} from './possession.js';
import { HABITS } from './roles.js';
import { bestShot, flightTicks } from './throws.js';

/** The ways that it may run, as metres towards the goal and across that line for each metre run. */
const SWERVES = [
  new Spot(1, 0),
  new Spot(0.8, 0.6),
  new Spot(0.8, -0.6),
  new Spot(0.28, 0.96),
  new Spot(0.28, -0.96),
  new Spot(-0.6, 0.8),
  new Spot(-0.6, -0.8),
];
/** It looks this far along a run, and heeds the enemies who are within this many of its strides. */
const RUN_TICKS = 6.5;
const THREAT_STRIDES = 9;
const RUN_FEAR = 0.6;
/** In goals, for running on at full speed, so that it does not dither between two ways. */
const MOMENTUM = 0.005;
/** It takes this long to look up for a pass, unless an enemy is within so many strides of a tag. */
const SETTLING_TICKS = 3;
const HURRIED_STRIDES = 3;
/** After the first of these ticks an attack grows bolder, and by the second it takes any chance. */
const PATIENT_TICKS = 70;
const RECKLESS_TICKS = 180;
/** Multiplies the cost of losing the ball. */
const CAUTION = { level: 1, protecting: 1.5, chasing: 0.5 };
/** Metres from the goal, besides its width, beyond which a shot is not worth working out. */
const SHOOTING_RANGE = 12;
/** A shot needs this chance, and this share of the worth of playing on. */
const LEAST_SHOT = 0.01;
const SHOT_BAR = 0.6;
/** With this few ticks left in a half after its flight, any shot is better than none. */
const BUZZER_TICKS = 2;

interface Run {
  worth: number;
  x: number;
  y: number;
}

export function carry(mate: Mate, pitch: Pitch): void {
  const { body } = mate;
  const { dribbling, shooting } = HABITS[mate.role];
  const patience = patienceOf(pitch);
  const threats = threatsTo(body, THREAT_STRIDES * body.topSpeed, pitch);

  const guards = goalGuardsOf(pitch);
  const run = bestRun(body, threats, guards, patience, pitch);
  runTo(mate, run.x, run.y, SPRINT, pitch);
  const runWorth = run.worth - (1 - dribbling) * Math.abs(run.worth);
  const pass = looksUp(body, threats, pitch)
    ? bestPass(body, runWorth, CAUTION[pitch.stance], guards, pitch)
    : null;

  const way = distance(body, pitch.enemyGoal);
  const isBuzzer = ticksLeftInHalf(pitch) <= flightTicks(way, body.throwSpeed) + BUZZER_TICKS;
  if (isBuzzer || way < SHOOTING_RANGE + pitch.rules.goalWidth) {
    const shot = bestShot(body, pitch);
    const bar = patience * Math.max(LEAST_SHOT, SHOT_BAR * (pass ? pass.worth : runWorth));
    if (shot.chance * shooting > (isBuzzer ? 0 : bar)) {
      shootAt(mate, shot.y, pitch);
      return;
    }
  }
  if (pass) passTo(mate, pass.receiver, pass.aim, pitch);
}

/** From 1 down to 0 as an attack drags on. A team that protects a lead is glad to let it. */
function patienceOf({ tick, ball, stance }: Pitch): number {
  if (stance === 'protecting') return 1;
  return clamp((RECKLESS_TICKS - tick + ball.wonTick) / (RECKLESS_TICKS - PATIENT_TICKS), 0, 1);
}

/** Once settled, every other tick will do. */
function looksUp(me: Player, threats: readonly Player[], { ball, rules }: Pitch): boolean {
  if (ball.phaseTicks >= SETTLING_TICKS && ball.phaseTicks % 2 === 1) return true;
  const range = rules.tagReach + HURRIED_STRIDES * me.topSpeed;
  return threats.some((enemy) => isWithin(me, enemy, range));
}

function bestRun(
  me: Player,
  threats: readonly Player[],
  guards: readonly Player[],
  patience: number,
  pitch: Pitch,
): Run {
  const { enemyGoal, length, halfWidth } = pitch;
  // The guards are counted in the worth of running it in, and are kept clear of if that is nothing.
  const runIn = worthOfRunningIn(me, guards, pitch);
  const feared = runIn > 0 ? threats.filter((enemy) => !guards.includes(enemy)) : threats;
  const fear = runIn > 0 ? RUN_FEAR * patience : Math.ceil(patience);

  const way = Math.max(0.1, distance(me, enemyGoal));
  const aheadX = (enemyGoal.x - me.x) / way;
  const aheadY = (enemyGoal.y - me.y) / way;
  const metres = Math.min(way, RUN_TICKS * me.topSpeed * CARRYING_PACE);
  const caution = CAUTION[pitch.stance];
  const place = new Spot();
  const best = { worth: -Infinity, x: me.x, y: me.y };
  for (const swerve of SWERVES) {
    const dx = aheadX * swerve.x - aheadY * swerve.y;
    const dy = aheadY * swerve.x + aheadX * swerve.y;
    place.x = clamp(me.x + dx * metres, 0, length);
    place.y = clamp(me.y + dy * metres, -halfWidth, halfWidth);
    const gain = worthOfBallAt(place, runIn, pitch);
    const momentum = (MOMENTUM * (dx * me.vx + dy * me.vy)) / me.topSpeed;
    // Even with no risk at all, it would not be the best.
    if (Math.max(0, gain) + momentum <= best.worth) continue;
    const kept = chanceToKeep(me, place, RUN_TICKS, feared, fear, pitch);
    const cost = caution * costOfLossAt(place) + costOfBlockAt(place, pitch);
    const worth = kept * gain - (1 - kept) * cost + momentum;
    if (worth > best.worth) {
      best.worth = worth;
      best.x = place.x;
      best.y = place.y;
    }
    if (feared.length === 0) break;
  }
  return best;
}
