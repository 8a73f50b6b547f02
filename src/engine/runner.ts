import type { Game, GameEvent, MatchConfig, Outcome } from './game.js';
import type { Random } from './random.js';

export interface FinishedMatch<State> {
  state: State;
  outcome: Outcome;
  ticks: number;
}

/** A fault in a game's rules: every match has to end by its tick limit. */
export class TickLimitError extends Error {
  override readonly name = 'TickLimitError';

  constructor(gameId: string, tickLimit: number) {
    super(`A match of ${gameId} had no outcome at its limit of ${tickLimit} ticks.`);
  }
}

/** Plays a match to its end with no events and no frames: the path of bulk trials. */
export function playSilently<Config extends MatchConfig, State, Event extends GameEvent>(
  game: Game<Config, State, Event>,
  config: Config,
  random: Random,
): FinishedMatch<State> {
  return playOut(game, game.setup(config, random), game.tickLimit(config), random);
}

/** Plays one config again and again. Read each match's state before the next, which may reuse it. */
export function silentPlayer<Config extends MatchConfig, State, Event extends GameEvent>(
  game: Game<Config, State, Event>,
  config: Config,
): (random: Random) => FinishedMatch<State> {
  const tickLimit = game.tickLimit(config);
  let state: State | undefined;
  return (random) => {
    if (state !== undefined && game.restart) game.restart(state, random);
    else state = game.setup(config, random);
    return playOut(game, state, tickLimit, random);
  };
}

function playOut<Config extends MatchConfig, State, Event extends GameEvent>(
  game: Game<Config, State, Event>,
  state: State,
  tickLimit: number,
  random: Random,
): FinishedMatch<State> {
  for (let ticks = 0; ; ticks++) {
    const outcome = game.outcome(state);
    if (outcome !== null) return { state, outcome, ticks };
    if (ticks >= tickLimit) throw new TickLimitError(game.id, tickLimit);
    game.step(state, random);
  }
}
