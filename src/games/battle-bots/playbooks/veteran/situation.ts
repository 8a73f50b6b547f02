// What a veteran works out from the rules and its sight before it chooses anything.
import { directionOf } from '../../../../engine/angles.js';
import type { Point } from '../../../../engine/geometry.js';
import type { PublicBot, PublicSight } from '../../rules/public-sight.js';
import type { BattleBotsRules } from '../../rules/rules.js';

export const TICKS_PER_SECOND = 10;

/** The rules, as amounts for one tick. */
export interface Handling {
  readonly centre: number;
  readonly forwardStep: number;
  readonly reverseStep: number;
  readonly turnDegrees: number;
  /** The cosine and sine of `turnDegrees`. */
  readonly turn: Point;
  readonly aimDegrees: number;
  /** The ticks from facing straight away to being on target. */
  readonly aboutTurnTicks: number;
  /** The ground that a runner gives up by turning about. */
  readonly aboutTurnLoss: number;
}

export function handlingOf(rules: BattleBotsRules): Handling {
  const forwardStep = rules.forwardSpeed / TICKS_PER_SECOND;
  const reverseStep = rules.reverseSpeed / TICKS_PER_SECOND;
  const turnDegrees = rules.turnDegreesPerSecond / TICKS_PER_SECOND;
  const aboutTurnTicks = Math.ceil((180 - rules.aimToleranceDegrees) / turnDegrees);
  // Half of the turn is driven forwards and half in reverse, each at a mean cosine of 2/π.
  const turningStep = (forwardStep + reverseStep) / Math.PI;
  return {
    centre: rules.arenaSize / 2,
    forwardStep,
    reverseStep,
    turnDegrees,
    turn: directionOf(turnDegrees),
    aimDegrees: rules.aimToleranceDegrees,
    aboutTurnTicks,
    aboutTurnLoss: Math.max(0, forwardStep - turningStep) * aboutTurnTicks,
  };
}

/** Read again in place in each tick, because searches play millions of duels. */
export class Situation {
  me: PublicBot;
  enemy: PublicBot;
  readonly range: number;
  readonly enemyRange: number;
  /** How far from the middle of the arena the bot can go along either axis. */
  readonly room: number;

  gap = 0;
  /** The direction of the enemy. */
  readonly bearing: Point = { x: 0, y: 0 };
  /** The cosine of the angle between the bot's heading and the enemy. */
  alignment = 0;
  /** How far the enemy came towards it in the last tick: negative if it drew away. */
  closing = 0;
  /** The ticks that each must let pass before it can fire: 0 if it can in this one. */
  wait = 0;
  enemyWait = 0;
  /** The ticks of turning that would put it on target. */
  ticksToAim = 0;
  hasEnemyDriven = false;
  hasAnyoneFired = false;

  constructor(
    readonly handling: Handling,
    { me, enemy }: PublicSight,
  ) {
    this.me = me;
    this.enemy = enemy;
    this.range = me.weapon.range;
    this.enemyRange = enemy.weapon.range;
    this.room = handling.centre - me.radius;
  }

  read({ me, enemy, gap }: PublicSight): void {
    const { bearing, handling } = this;
    const apart = gap + me.radius + enemy.radius;
    this.me = me;
    this.enemy = enemy;
    this.gap = gap;
    bearing.x = (enemy.x - me.x) / apart;
    bearing.y = (enemy.y - me.y) / apart;
    this.alignment = me.facing.x * bearing.x + me.facing.y * bearing.y;
    this.closing = -enemy.speed * (enemy.facing.x * bearing.x + enemy.facing.y * bearing.y);
    this.wait = Math.max(0, me.ticksToCharge - 1);
    this.enemyWait = Math.max(0, enemy.ticksToCharge - 1);
    const tooFarOff = roughDegreesOf(this.alignment) - handling.aimDegrees;
    this.ticksToAim = tooFarOff > 0 ? Math.ceil(tooFarOff / handling.turnDegrees) : 0;
    this.hasEnemyDriven ||= enemy.speed !== 0;
    this.hasAnyoneFired ||= this.wait + this.enemyWait > 0;
  }

  /** Whether the time limit would give it the duel, with no coin. */
  isAhead(): boolean {
    const { me, enemy } = this;
    const taken = me.maxHealth - me.health;
    const dealt = enemy.maxHealth - enemy.health;
    const shareLead = dealt * (me.maxHealth + 1) - taken * (enemy.maxHealth + 1);
    return shareLead === 0 ? dealt > taken : shareLead > 0;
  }

  /** The ticks that it needs to be on target and in range. */
  ticksToReturn(): number {
    const { closing, ticksToAim } = this;
    const { forwardStep } = this.handling;
    const beyondRange = this.gap - closing * ticksToAim - this.range;
    if (beyondRange <= 0) return ticksToAim;
    return ticksToAim + beyondRange / Math.max(forwardStep / 5, forwardStep + closing);
  }

  /** Whether a wall stands within `length` straight away from the enemy. */
  isBackedByWall(length: number): boolean {
    const { me, bearing, room } = this;
    const { centre } = this.handling;
    return (
      Math.abs(me.x - bearing.x * length - centre) > room ||
      Math.abs(me.y - bearing.y * length - centre) > room
    );
  }
}

/** The angle of a cosine, to within half a degree. */
function roughDegreesOf(cosine: number): number {
  const size = Math.min(1, Math.abs(cosine));
  const acute = Math.sqrt(1 - size) * (90 - 9.5 * size);
  return cosine < 0 ? 180 - acute : acute;
}
