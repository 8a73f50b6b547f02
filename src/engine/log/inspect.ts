import type { Game } from '../game.js';
import { Commands, type Commander, type TickOrders } from '../programs/commands.js';
import { SeededRandom } from '../random.js';
import { Controllers } from '../runner.js';
import type { Side } from '../side.js';
import type { LogChunk, MatchSpec } from './match-log.js';
import { orderReader } from './order-codec.js';

/** What a side saw in one tick, and the orders that were accepted from it. */
export interface Decision {
  /** Null if it was not its turn. */
  sight: object | null;
  orders: object | null;
}

type Chunks = Iterable<Pick<LogChunk, 'firstTick' | 'lastTick' | 'orders'>>;

/** Plays the recorded orders silently up to a tick, so no sight needs storing and no program runs. */
export function inspectTick(
  { config, seed, chunks }: Pick<MatchSpec, 'config' | 'seed'> & { chunks: Chunks },
  game: Game,
  side: Side,
  wantedTick: number,
): Decision {
  let orders: TickOrders = {};
  const recorded = (one: Side): Commander => ({ answer: () => orders[one] });
  const commanders = { HOME: recorded('HOME'), AWAY: recorded('AWAY') };
  const random = new SeededRandom(seed);
  const state = game.setup(config, random);
  const controllers = new Controllers(game, config);
  const commands = new Commands(game, config, state, seed, { commanders });

  for (const chunk of chunks) {
    const nextOrders = orderReader(chunk.orders ?? {});
    for (let tick = chunk.firstTick; tick <= Math.min(chunk.lastTick, wantedTick); tick++) {
      orders = nextOrders();
      if (tick === 0) continue;
      game.begin?.(state, random);
      if (tick === wantedTick)
        return { sight: commands.look(side, tick), orders: orders[side] ?? null };
      commands.step(tick, controllers.ask(state), random);
    }
    if (chunk.lastTick >= wantedTick) break;
  }
  return { sight: null, orders: null };
}
