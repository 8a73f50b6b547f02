import type { Emit } from '../../../engine/game.js';
import type { Random } from '../../../engine/random.js';
import type { BattleBotsEvent } from './events.js';
import { exchangeFire, recharge } from './firing.js';
import { drive, measure, turn } from './movement.js';
import type { Combatant, Duel } from './state.js';
import { runClock } from './time-limit.js';

/** Both decide from the same state, then both move, and then shots are judged. */
export function step(duel: Duel, random: Random, emit?: Emit<BattleBotsEvent>): void {
  const { home, away } = duel;
  decide(home);
  decide(away);
  turn(home);
  turn(away);
  drive(duel);
  measure(duel);
  recharge(home);
  recharge(away);
  exchangeFire(duel, random, emit);
  runClock(duel, random, emit);
}

function decide(combatant: Combatant): void {
  combatant.tactic(combatant, combatant.intent);
}
