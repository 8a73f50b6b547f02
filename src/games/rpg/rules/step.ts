import type { BothOrders, Outcome } from '../../../engine/game.js';
import { pick, type Random } from '../../../engine/random.js';
import type { Side } from '../../../engine/side.js';
import { sufferPoison } from './abilities/poison.js';
import { obey } from './actions.js';
import { CHANGEABLE_STATS, MAX_EFFECTS_APPLIED } from './custom/design.js';
import type { RpgEmit } from './events.js';
import { idOf, type Activity, type Battle, type Order, type Sight } from './state.js';
import { changeStat } from './status.js';

const HOME_WINS: Outcome = { winner: 'HOME', reason: 'ELIMINATION' };
const AWAY_WINS: Outcome = { winner: 'AWAY', reason: 'ELIMINATION' };
const OUT_OF_TIME: Outcome = { winner: null, reason: 'TIME_LIMIT' };

/** The teams take turns, and the dice pick who acts. */
export function begin(battle: Battle, random: Random): void {
  const homeActs = battle.actions % 2 === battle.opener;
  const allies = homeActs ? battle.home : battle.away;
  battle.allies = allies;
  battle.enemies = homeActs ? battle.away : battle.home;
  battle.actor = pick(random, allies.living);

  // Any action uses up a song, even one that gains nothing by it.
  battle.power = allies.inspired ? battle.rules.songMultiplier : 1;
  allies.inspired = false;
}

export function sight(battle: Battle, side: Side): Sight | null {
  return battle.actor.side === side ? battle : null;
}

/** One action. */
export function step(
  battle: Battle,
  random: Random,
  emit: RpgEmit | undefined,
  given: BothOrders<Order>,
): void {
  const { actor, enemies } = battle;
  const order = enemies === battle.away ? given.home : given.away;
  if (battle.hasCustomAbilities) battle.activity = actUnderEffects(battle, order, random, emit);
  else if (order === null) battle.activity = actor.kit.act(battle, random, emit);
  else battle.activity = obey(battle, order, random, emit);
  battle.actions++;
  actor.actions++;

  if (actor.dosesLeft > 0 && enemies.living.length > 0) sufferPoison(battle, emit);
}

/** A turn in a battle with custom abilities. One that is lost to a stun counts as any other. */
function actUnderEffects(
  battle: Battle,
  order: Order | null,
  random: Random,
  emit?: RpgEmit,
): Activity {
  const { actor } = battle;
  const { status } = actor;
  if (status.stunTurns === 0) status.isStunProof = false;
  const activity = obey(battle, order ?? {}, random, emit);
  for (const stat of CHANGEABLE_STATS) {
    const current = status.changes[stat];
    if (current.turnsLeft === 0 || --current.turnsLeft > 0) continue;
    changeStat(actor, stat, 0, 0);
    emit?.({ type: 'STAT_RESTORED', target: idOf(actor), stat });
  }
  return activity;
}

export function outcome(battle: Battle): Outcome | null {
  if (battle.away.living.length === 0) return HOME_WINS;
  if (battle.home.living.length === 0) return AWAY_WINS;
  if (battle.effectsApplied >= MAX_EFFECTS_APPLIED) return OUT_OF_TIME;
  return battle.actions >= battle.rules.maxActions ? OUT_OF_TIME : null;
}
