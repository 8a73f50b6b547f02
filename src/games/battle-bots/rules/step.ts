import type { BothOrders, Emit } from '../../../engine/game.js';
import { pick, type Random } from '../../../engine/random.js';
import { SIDES, type Side } from '../../../engine/side.js';
import type { Basis, BattleBotsEvent } from './events.js';
import { exchangeFire, recharge } from './firing.js';
import { drive, measure, turn } from './movement.js';
import { damageTaken, type Bot, type Duel, type Order, type Sight } from './state.js';

const STAND_GUARD: Order = { face: { x: 0, y: 0 }, drive: 0, fire: true };

export function sight(duel: Duel, side: Side): Sight {
  return side === 'HOME' ? duel.home : duel.away;
}

/** Both move, and then shots are judged. */
export function step(
  duel: Duel,
  random: Random,
  emit: Emit<BattleBotsEvent> | undefined,
  given: BothOrders<Order>,
): void {
  const { home, away } = duel;
  const homeOrder = given.home ?? STAND_GUARD;
  const awayOrder = given.away ?? STAND_GUARD;
  home.self.activity = homeOrder.activity;
  away.self.activity = awayOrder.activity;
  turn(home, homeOrder);
  turn(away, awayOrder);
  drive(duel, homeOrder, awayOrder);
  measure(duel);
  recharge(home);
  recharge(away);
  exchangeFire(duel, homeOrder, awayOrder, random, emit);
  runClock(duel, random, emit);
}

/** There is always a victor: when time runs out, the duel is judged. */
function runClock(duel: Duel, random: Random, emit?: Emit<BattleBotsEvent>): void {
  duel.ticksLeft--;
  if (duel.outcome || duel.ticksLeft > 0) return;
  const { side, basis } = judge(duel.home.self, duel.away.self, random);
  duel.outcome = { winner: side, reason: 'TIME_LIMIT' };
  emit?.({ type: 'DECISION', side, basis });
}

function judge(home: Bot, away: Bot, random: Random): { side: Side; basis: Basis } {
  // The shares are cross-multiplied, so that equal ones compare as equal.
  const shareLead =
    damageTaken(away) * (home.maxHealth + 1) - damageTaken(home) * (away.maxHealth + 1);
  if (shareLead !== 0) return { side: leader(shareLead), basis: 'HEALTH_SHARE' };
  const damageLead = damageTaken(away) - damageTaken(home);
  if (damageLead !== 0) return { side: leader(damageLead), basis: 'DAMAGE_DEALT' };
  return { side: pick(random, SIDES), basis: 'COIN' };
}

function leader(homeLead: number): Side {
  return homeLead > 0 ? 'HOME' : 'AWAY';
}
