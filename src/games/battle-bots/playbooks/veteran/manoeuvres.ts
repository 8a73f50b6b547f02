// The ways in which a veteran drives: it stands, attacks, withdraws or lies in wait.
import { directionOf } from '../../../../engine/angles.js';
import { clamp, roundTo, type Point } from '../../../../engine/geometry.js';
import type { Activity } from '../../rules/state.js';
import type { Situation } from './situation.js';

/** An order holds hundredths, so a direction is given as a place this far away. */
const FAR = 100;
const STEPS_PER_UNIT = 100;
/** With the longer range it fires from this far inside it. */
const EDGE_MARGIN = 0.01;
/** Otherwise it stays this many forward steps inside, so that no sudden start shakes it off. */
const PRESS_STEPS = 1.5;
/** The share of the aim tolerance by which it has already turned away as it fires. */
const AIM_OFF_SHARE = 0.9;
/** Within this many forward steps of its range, a shot is at hand. */
const SHOT_STEPS = 3;
/** It lies in wait this far inside the enemy's range: one step from safety. */
const RIM_MARGIN = 0.06;
/** Within this much of that rim, it is free to circle the enemy. */
const RIM_WIDTH = 1;
/** How late and sharply a flight bends into a circle along the walls. */
const WALL_BEND = 8;
/** From a corner it heads inwards by at most this cosine. */
const CORNER_EXIT = -0.5;
/** It drives once it points this nearly its way, as a cosine. */
const ON_COURSE = 0.9;
/** Driving changes the gap too little to reckon with below this cosine. */
const BROADSIDE = 0.05;

export interface VeteranOrder {
  readonly face: Point;
  drive: number;
  activity: Activity | undefined;
}

export class Manoeuvres {
  readonly order: VeteranOrder = { face: { x: 0, y: 0 }, drive: 0, activity: undefined };
  /** Where the bot will point once it has turned in this tick. */
  private readonly facing: Point = { x: 0, y: 0 };
  private readonly aimOff: Point;
  /** Whether it has turned its back, to flee at full speed. */
  private isRunning = false;

  constructor(private readonly now: Situation) {
    this.aimOff = directionOf(now.handling.aimDegrees * AIM_OFF_SHARE);
  }

  /** Stands, and keeps on target. */
  stand(): void {
    this.isRunning = false;
    this.turnTo(this.now.bearing.x, this.now.bearing.y);
    this.drive(0, undefined);
  }

  /** Gets on target: at the very edge of its range if that is the longer, and else well inside. */
  attack(): void {
    const { now, aimOff } = this;
    const { bearing, gap, range, me } = now;
    const { forwardStep } = now.handling;
    const outranges = range > now.enemyRange;
    this.isRunning = false;
    if (outranges && now.wait <= 1 && gap < range + SHOT_STEPS * forwardStep) {
      const sine = bearing.x * me.facing.y >= bearing.y * me.facing.x ? aimOff.y : -aimOff.y;
      this.turnTo(bearing.x * aimOff.x - bearing.y * sine, bearing.y * aimOff.x + bearing.x * sine);
    } else {
      this.turnTo(bearing.x, bearing.y);
    }
    const margin = outranges ? EDGE_MARGIN : PRESS_STEPS * forwardStep;
    const excess = gap - now.closing * Math.max(1, now.ticksToAim) - (range - margin);
    this.closeBy(outranges ? excess : Math.max(0, excess));
  }

  /** Makes for `safeGap`, and keeps it for `ticks`: in reverse, or at a run if the turns pay. */
  withdraw(ticks: number, safeGap: number): void {
    const { now, facing } = this;
    const { bearing, gap, closing } = now;
    const { forwardStep, reverseStep } = now.handling;
    if (gap >= safeGap && closing <= 0) {
      this.stand();
      return;
    }

    this.isRunning ||= now.alignment < 0 || this.isRunWorthIt(ticks, safeGap);
    const ahead = this.isRunning ? 1 : -1;
    const length = ticks * (this.isRunning ? forwardStep : reverseStep);
    if (now.isBackedByWall(length)) this.turnAlongWalls(ahead);
    else this.turnTo(-bearing.x * ahead, -bearing.y * ahead);

    const hasBackTurned = facing.x * bearing.x + facing.y * bearing.y < 0;
    // While it is still turning, whichever gear leads away from the enemy.
    const turningGear = hasBackTurned ? 1 : -1;
    this.drive(this.isOnCourse() ? ahead : turningGear, 'retreating');
  }

  /**
   * Waits with its back turned, just inside the enemy's range, where a chaser stops. A sudden start
   * then gains the one step that keeps it out of range for as long as it runs straight.
   */
  lieInWait(): void {
    const { now } = this;
    const { bearing, gap, enemyRange, enemyWait, me } = now;
    const { forwardStep, aboutTurnTicks, centre } = now.handling;
    this.isRunning = true;
    const runway = (now.wait - enemyWait - aboutTurnTicks / 2) * forwardStep;
    const mayCircle = enemyWait > aboutTurnTicks && gap > enemyRange - RIM_WIDTH;
    if (mayCircle && now.isBackedByWall(runway)) {
      // Round the enemy, until the open floor is behind it.
      const sense = (centre - me.y) * bearing.x > (centre - me.x) * bearing.y ? 1 : -1;
      this.turnTo(-bearing.y * sense, bearing.x * sense);
      this.drive(this.isOnCourse() ? 1 : 0, 'recharging');
    } else {
      this.turnTo(-bearing.x, -bearing.y);
      // Half of the way at a time, so that a chaser does not follow.
      this.closeBy(Math.min(0, (gap - (enemyRange - RIM_MARGIN)) / 2));
    }
  }

  private isRunWorthIt(ticks: number, safeGap: number): boolean {
    const { closing, gap, handling } = this.now;
    const { forwardStep, reverseStep, aboutTurnTicks, aboutTurnLoss } = handling;
    const isPressed = closing > reverseStep / 2 || safeGap - gap > reverseStep * aboutTurnTicks;
    return isPressed && (forwardStep - reverseStep) * ticks > 2 * aboutTurnLoss;
  }

  /** Heads as nearly away from the enemy as the widest circle in the arena allows. */
  private turnAlongWalls(ahead: number): void {
    const { me, bearing, room, handling } = this.now;
    const fromCentreX = me.x - handling.centre;
    const fromCentreY = me.y - handling.centre;
    const fromCentre = Math.sqrt(fromCentreX * fromCentreX + fromCentreY * fromCentreY);
    const outwards = clamp(WALL_BEND * (1 - fromCentre / room), CORNER_EXIT, 1);
    if (-(bearing.x * fromCentreX + bearing.y * fromCentreY) <= outwards * fromCentre) {
      this.turnTo(-bearing.x * ahead, -bearing.y * ahead);
      return;
    }
    const sense = fromCentreY * bearing.x >= fromCentreX * bearing.y ? 1 : -1;
    const sideways = sense * Math.sqrt(1 - outwards * outwards);
    this.turnTo(
      ((outwards * fromCentreX - sideways * fromCentreY) / fromCentre) * ahead,
      ((outwards * fromCentreY + sideways * fromCentreX) / fromCentre) * ahead,
    );
  }

  /** Narrows the gap by `length`, or widens it, in whichever gear does that. */
  private closeBy(length: number): void {
    const { facing, now } = this;
    const { forwardStep, reverseStep } = now.handling;
    const cosine = facing.x * now.bearing.x + facing.y * now.bearing.y;
    const size = Math.abs(cosine);
    const isForward = length * cosine > 0;
    const topStep = isForward ? forwardStep : reverseStep;
    if (length === 0 || size < BROADSIDE || topStep === 0) {
      this.drive(0, undefined);
      return;
    }
    // At full speed, a bot that turns slowly would circle its enemy for ever.
    const share = Math.min(length > 0 ? size : 1, Math.abs(length) / (size * topStep));
    const isMisleading = isForward !== length > 0;
    const activity = length > 0 ? 'approaching' : 'retreating';
    this.drive(isForward ? share : -share, isMisleading && now.wait > 0 ? activity : undefined);
  }

  /** Takes a direction of length 1. */
  private turnTo(x: number, y: number): void {
    const { facing, order } = this;
    const { me, handling } = this.now;
    const { turn } = handling;
    const from = me.facing;
    order.face.x = roundTo(me.x + x * FAR, STEPS_PER_UNIT) + 0;
    order.face.y = roundTo(me.y + y * FAR, STEPS_PER_UNIT) + 0;
    if (from.x * x + from.y * y >= turn.x) {
      facing.x = x;
      facing.y = y;
      return;
    }
    const sine = from.x * y >= from.y * x ? turn.y : -turn.y;
    facing.x = from.x * turn.x - from.y * sine;
    facing.y = from.y * turn.x + from.x * sine;
  }

  private isOnCourse(): boolean {
    const { facing, order } = this;
    const { me } = this.now;
    return facing.x * (order.face.x - me.x) + facing.y * (order.face.y - me.y) > ON_COURSE * FAR;
  }

  private drive(share: number, activity: Activity | undefined): void {
    this.order.drive = roundTo(share, STEPS_PER_UNIT) + 0;
    this.order.activity = activity;
  }
}
