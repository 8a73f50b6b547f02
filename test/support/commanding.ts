// Plays as a program would, but by plain functions and with no sandbox.
import type { Game, GameEvent, MatchConfig } from '../../src/engine/game.js';
import type { Field } from '../../src/engine/input/fields.js';
import { Commands, type CommandOptions } from '../../src/engine/programs/commands.js';
import { between, chance, pick, type Random } from '../../src/engine/random.js';
import { Controllers } from '../../src/engine/runner.js';
import { SIDES, type Side } from '../../src/engine/side.js';

export type Decide<Sight = any> = (sight: Sight & { tick: number; side: Side }) => unknown;
export type Decides<Sight = any> = Partial<Record<Side, Decide<Sight>>>;

export function commandedBy(decides: Decides): CommandOptions {
  const commanders: CommandOptions['commanders'] = {};
  for (const side of SIDES) {
    const decide = decides[side];
    if (decide) commanders[side] = { answer: (_tick, look) => decide(look()) };
  }
  return { commanders };
}

/** Plays a state that a test has arranged: so many ticks for each call, or to the end. */
export function commandedPlayer<Config extends MatchConfig, State, Event extends GameEvent>(
  game: Game<Config, State, Event>,
  config: Config,
  state: State,
  random: Random,
  decides: Decides,
): (ticks?: number) => Event[] {
  const controllers = new Controllers(game as Game, null);
  const commands = new Commands(game as Game, config, state, '', commandedBy(decides));
  let tick = 0;
  return (ticks = 1) => {
    const events: Event[] = [];
    const emit = (event: GameEvent) => void events.push(event as Event);
    for (let count = 0; count < ticks && !game.outcome(state); count++) {
      game.begin?.(state, random, emit);
      if (commands.step(++tick, controllers.ask(state), random, emit)) {
        throw new Error(`A side forfeits: ${JSON.stringify(events.at(-1))}`);
      }
    }
    return events;
  };
}

const EXTREMES = [0, -0, 5e-324, 1e-9, -1e-9, 1e9, -1e9, Number.MAX_VALUE, -Number.MAX_VALUE];

/**
 * Gives any well-formed orders that the game's table allows. Half of the points are those of things
 * in sight, so that players meet, and each order lasts a while, so that they get somewhere.
 */
export function wildDecider({ seam }: Pick<Game, 'seam'>, random: Random): Decide {
  const lasting = new Map<string, object>();
  return (sight) => {
    const things = Object.values<any>(sight).flat();
    const places = things.filter((thing) => thing?.x !== undefined);
    const ids = things.flatMap((thing) => thing?.id ?? []);
    const wild = (usual: number) => (chance(random, 0.1) ? pick(random, EXTREMES) : usual);
    const near = (value: number) => wild(value * between(random, -0.5, 2));
    const valueOf = ({ type, choices }: Field): unknown => {
      if (type === 'boolean') return chance(random, 0.7);
      if (type === 'text') return pick(random, choices ?? ids);
      if (type !== 'object') return wild(between(random, -1.5, 1.5));
      const { x, y } = pick(random, places);
      return chance(random, 0.5) ? { x, y } : { x: near(x), y: near(y) };
    };
    const orderFor = (id: string): object => {
      if (!lasting.has(id) || chance(random, seam!.players ? 0.05 : 0.5)) {
        const parts = Object.entries(seam!.order).filter(() => chance(random, 0.7));
        lasting.set(id, Object.fromEntries(parts.map(([name, field]) => [name, valueOf(field)])));
      }
      return lasting.get(id)!;
    };
    if (!seam!.players) return orderFor(sight.side);
    return Object.fromEntries(sight.players.map(({ id }: { id: string }) => [id, orderFor(id)]));
  };
}
