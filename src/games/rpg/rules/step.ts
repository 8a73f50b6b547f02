import type { BothOrders, Outcome, Seen } from '../../../engine/game.js';
import { pick, type Random } from '../../../engine/random.js';
import type { Side } from '../../../engine/side.js';
import type { AbilityName } from './abilities/ability.js';
import { ABILITIES } from './abilities/catalogue.js';
import { sufferPoison } from './abilities/poison.js';
import type { RpgEmit } from './events.js';
import type { Activity, Battle, Character, Order, Sight } from './state.js';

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

/** An action with no targets needs none, or would do nothing but use up the turn. */
export function legalActions(
  turn: Sight,
): { action: AbilityName; targets: readonly Seen<Character>[] }[] {
  return turn.actor.kit.actions.map((action) => ({
    action,
    targets: ABILITIES[action].targets?.(turn) ?? [],
  }));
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
  battle.activity =
    order === null ? actor.kit.act(battle, random, emit) : obey(battle, order, random, emit);
  battle.actions++;
  actor.actions++;

  if (actor.dosesLeft > 0 && enemies.living.length > 0) sufferPoison(battle, emit);
}

/** An empty order draws the same dice as none. */
function obey(battle: Battle, order: Order, random: Random, emit?: RpgEmit): Activity {
  const legal = legalActions(battle);
  const { action, targets } =
    legal.find((one) => one.action === order.action) ??
    (legal.length > 1 ? pick(random, legal) : legal[0]!);
  battle.target = (targets.find((one) => one === order.target) ?? null) as Character | null;
  const activity = ABILITIES[action].act!(battle, random, emit);
  battle.target = null;
  return order.activity ?? activity;
}

export function outcome(battle: Battle): Outcome | null {
  if (battle.away.living.length === 0) return HOME_WINS;
  if (battle.home.living.length === 0) return AWAY_WINS;
  return battle.actions >= battle.rules.maxActions ? OUT_OF_TIME : null;
}
