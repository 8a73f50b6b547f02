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
  const tickLimit = game.tickLimit(config);
  const state = game.setup(config, random);
  for (let ticks = 0; ; ticks++) {
    const outcome = game.outcome(state);
    if (outcome) return { state, outcome, ticks };
    if (ticks >= tickLimit) throw new TickLimitError(game.id, tickLimit);
    game.step(state, random);
  }
}
