import type { Emit, Game, GameEvent, MatchConfig } from './game.js';
import type { Random } from './random.js';
import { controllerOf, finishTick, type Takeovers } from './runner.js';

/** Plays a state that a test has arranged, one whole tick for each call. */
export function tickPlayer<State, Event extends GameEvent>(
  game: Game<MatchConfig, State, Event>,
  state: State,
  takeovers: Takeovers = {},
): (random: Random, emit?: Emit<Event>) => void {
  const home = controllerOf(game, takeovers.HOME);
  const away = controllerOf(game, takeovers.AWAY);
  return (random, emit) => {
    game.begin?.(state, random, emit);
    finishTick(game, state, home, away, random, emit as Emit<GameEvent>);
  };
}
