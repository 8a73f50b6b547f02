// Chooses a manoeuvre from the two ranges, the two weapons' charge and the clock.
import type { PublicPlaybook } from '../../../../engine/programs/public-playbook.js';
import type { PublicSight } from '../../rules/public-sight.js';
import type { BattleBotsRules } from '../../rules/rules.js';
import { Manoeuvres, type VeteranOrder } from './manoeuvres.js';
import { handlingOf, Situation, TICKS_PER_SECOND } from './situation.js';

/** It keeps this many forward steps beyond the enemy's range while it recharges. */
const SAFE_STEPS = 1.5;
/** And this many while it sits on a lead. */
const LEAD_STEPS = 15;
/** The share of a perfect flight round the arena that it counts on. */
const FLIGHT_TRUST = 0.7;
/** The share of the time limit for which a HOLD bot waits for its enemy to come. */
const PATIENCE = 0.5;

export const veteran: PublicPlaybook<PublicSight, VeteranOrder, BattleBotsRules> = ({ rules }) => {
  const patienceTicks = rules.timeLimitSeconds * TICKS_PER_SECOND * PATIENCE;
  let now: Situation | undefined;
  let moves: Manoeuvres | undefined;
  return (sight, tick) => {
    now ??= new Situation(handlingOf(rules), sight);
    moves ??= new Manoeuvres(now);
    now.read(sight);
    if (sight.tactic === 'HOLD' && !now.hasAnyoneFired && tick <= patienceTicks) {
      moves.stand();
    } else if (now.isAhead() && canKeepLead(now, sight.ticksLeft)) {
      moves.withdraw(sight.ticksLeft, now.enemyRange + LEAD_STEPS * now.handling.forwardStep);
    } else if (now.wait > 0 && now.wait >= now.ticksToReturn()) {
      recharge(now, moves, sight.tactic === 'KITE');
    } else {
      moves.attack();
    }
    return moves.order;
  };
};

/** Uses the time until it must head back for its next shot. */
function recharge(now: Situation, moves: Manoeuvres, alwaysWithdraws: boolean): void {
  const { gap, range, enemyRange, wait, enemyWait } = now;
  const { forwardStep, reverseStep, aboutTurnTicks } = now.handling;
  const isInDanger = gap <= enemyRange;
  const ticksUnderFire = wait - enemyWait;
  const ticksToComeBack = aboutTurnTicks + Math.max(0, enemyRange - range) / forwardStep;
  const ticksAway = wait - now.ticksToAim;

  if (
    isInDanger &&
    enemyWait > 0 &&
    ticksUnderFire > ticksToComeBack &&
    forwardStep > reverseStep
  ) {
    moves.lieInWait();
  } else if (range > enemyRange) {
    moves.withdraw(ticksAway, range - forwardStep);
  } else if (
    alwaysWithdraws ||
    (ticksUnderFire > 0 && (!isInDanger || (enemyWait === 0 && wait > aboutTurnTicks)))
  ) {
    moves.withdraw(ticksAway, enemyRange + SAFE_STEPS * forwardStep);
  } else {
    moves.attack();
  }
}

/** Whether keeping away wins on time: the enemy never comes, or cannot come soon enough. */
function canKeepLead(now: Situation, ticksLeft: number): boolean {
  const { gap, enemyRange, room } = now;
  // With the longer range, finishing a standing enemy is just as safe.
  if (!now.hasEnemyDriven) return now.range <= enemyRange;
  if (gap <= enemyRange) return false;
  // On a circle of radius r, a chaser as fast as its prey adds step ÷ 2r² to 1 ÷ distance a tick.
  const radii = now.me.radius + now.enemy.radius;
  const slack = 1 / (enemyRange + radii) - 1 / (gap + radii);
  const flightTicks = (slack * 2 * room * room) / now.handling.forwardStep;
  return ticksLeft < now.enemyWait + FLIGHT_TRUST * flightTicks;
}
