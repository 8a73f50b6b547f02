import { ScriptedDice } from '../../../../test/support/scripted-dice.js';
import type { BothOrders } from '../../../engine/game.js';
import { SeededRandom, type Random } from '../../../engine/random.js';
import { turboTag } from '../game.js';
import { configOf } from './configs.fixture.js';
import type { TurboTagEmit, TurboTagEvent } from './events.js';
import { setPhase, standStill, type Match, type Order, type Orders, type Player } from './state.js';

/** A first half under way, with the ball loose at the centre and the teams along opposite walls. */
export function clearedField(config = configOf(5, 5)): Match {
  const match = turboTag.setup(config, new SeededRandom('cleared'));
  match.tick = 1;
  for (const player of match.players) {
    place(player, 3 * player.index, player.side === 'HOME' ? -10 : 10);
  }
  setPhase(match, 'loose', null);
  return match;
}

export function place(player: Player | undefined, x: number, y: number): Player {
  return Object.assign(player!, { x, y });
}

/** Plays one stage of a tick with dice that it must use up, and gives its events. */
export function play(
  stage: (match: Match, random: Random, emit: TurboTagEmit) => void,
  match: Match,
  ...rolls: number[]
): TurboTagEvent[] {
  const events: TurboTagEvent[] = [];
  const dice = new ScriptedDice(...rolls);
  stage(match, dice, (event) => events.push(event));
  dice.assertSpent();
  return events;
}

const scripted = new WeakMap<Player, Order>();

/** The order that a test gives a player. It stands until the test changes it. */
export function orderFor(player: Player): Order {
  if (!scripted.has(player)) scripted.set(player, standStill());
  return scripted.get(player)!;
}

/** A stage that takes orders, given those of `orderFor`. */
export function ordered<Rest extends unknown[]>(
  stage: (match: Match, given: BothOrders<Orders>, ...rest: Rest) => void,
): (match: Match, ...rest: Rest) => void {
  return (match, ...rest) =>
    stage(
      match,
      { home: match.home.players.map(orderFor), away: match.away.players.map(orderFor) },
      ...rest,
    );
}
