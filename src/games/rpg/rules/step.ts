import type { Outcome } from '../../../engine/game.js';
import { pick, type Random } from '../../../engine/random.js';
import { sufferPoison } from './abilities/poison.js';
import type { RpgEmit } from './events.js';
import type { Battle } from './state.js';

const HOME_WINS: Outcome = { winner: 'HOME', reason: 'ELIMINATION' };
const AWAY_WINS: Outcome = { winner: 'AWAY', reason: 'ELIMINATION' };
const OUT_OF_TIME: Outcome = { winner: null, reason: 'TIME_LIMIT' };

/** One action: the teams take turns, HOME first. */
export function step(battle: Battle, random: Random, emit?: RpgEmit): void {
  const homeActs = battle.actions % 2 === 0;
  const allies = homeActs ? battle.home : battle.away;
  const enemies = homeActs ? battle.away : battle.home;
  const actor = pick(random, allies.living);
  battle.allies = allies;
  battle.enemies = enemies;
  battle.actor = actor;

  // Any action uses up a song, even one that gains nothing by it.
  battle.power = allies.inspired ? battle.rules.songMultiplier : 1;
  allies.inspired = false;

  battle.activity = actor.kit.act(battle, random, emit);
  battle.actions++;
  actor.actions++;

  if (actor.dosesLeft > 0 && enemies.living.length > 0) sufferPoison(battle, emit);
}

export function outcome(battle: Battle): Outcome | null {
  if (battle.away.living.length === 0) return HOME_WINS;
  if (battle.home.living.length === 0) return AWAY_WINS;
  return battle.actions >= battle.rules.maxActions ? OUT_OF_TIME : null;
}
