import type { Emit, Game, GameEvent, MatchConfig } from './game.js';
import { between, chance, pick, type Random } from './random.js';
import { Controllers, type Takeover, type Takeovers } from './runner.js';

/** Plays a state that a test has arranged, one whole tick a call: by CLASSIC, with no config. */
export function tickPlayer<State, Event extends GameEvent>(
  game: Game<MatchConfig, State, Event>,
  state: State,
  takeovers: Takeovers = {},
  config: MatchConfig | null = null,
): (random: Random, emit?: Emit<Event>) => void {
  const controllers = new Controllers(game, config, takeovers);
  return (random, emit) => {
    game.begin?.(state, random, emit);
    game.step(state, random, emit, controllers.ask(state));
  };
}

/** Plays a side by a function alone, with no playbook behind it. */
export function scripted<Sight, Orders>(decide: (sight: Sight) => Orders | null): Takeover {
  return () => ({ decide });
}

const EXTREMES = [0, -0, 1e-200, 1e-160, 1e9, -1e9, 1e300, Infinity, -Infinity, NaN];

/** Mostly a number within `usual` of 0, and now and then one that no one should send. */
export function wildNumber(random: Random, usual: number): number {
  return chance(random, 0.1) ? pick(random, EXTREMES) : between(random, -usual, usual);
}
