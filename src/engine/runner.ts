import {
  NO_ORDERS,
  type Controller,
  type Emit,
  type Game,
  type GameEvent,
  type MatchConfig,
  type Outcome,
} from './game.js';
import type { Random } from './random.js';
import type { Side } from './side.js';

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

/** Makes a side's controller, which may fall back on the one that its playbook made. */
export type Takeover<Sight = unknown, Orders = unknown> = (
  playbook: Controller<Sight, Orders>,
) => Controller<Sight, Orders>;

export type Takeovers = Partial<Record<Side, Takeover>>;

export function controllerOf(game: Game, takeover?: Takeover): Controller {
  const playbook = game.playbooks?.CLASSIC() ?? NO_ORDERS;
  return takeover ? takeover(playbook) : playbook;
}

/** The rest of a tick that has begun. Both sides decide from the same state. */
export function finishTick(
  game: Game,
  state: unknown,
  home: Controller,
  away: Controller,
  random: Random,
  emit?: Emit<GameEvent>,
): void {
  game.step(state, random, emit, ask(game, state, 'HOME', home), ask(game, state, 'AWAY', away));
}

function ask(game: Game, state: unknown, side: Side, controller: Controller): unknown {
  if (controller === NO_ORDERS) return null;
  const sight = game.sight?.(state, side) ?? null;
  return sight === null ? null : controller.decide(sight);
}

/** Plays a match to its end with no events and no frames: the path of bulk trials. */
export function playSilently<Config extends MatchConfig, State, Event extends GameEvent>(
  game: Game<Config, State, Event>,
  config: Config,
  random: Random,
  takeovers?: Takeovers,
): FinishedMatch<State> {
  return playOut(game, game.setup(config, random), game.tickLimit(config), random, takeovers);
}

/** Plays one config again and again. Read each match's state before the next, which may reuse it. */
export function silentPlayer<Config extends MatchConfig, State, Event extends GameEvent>(
  game: Game<Config, State, Event>,
  config: Config,
  takeovers?: Takeovers,
): (random: Random) => FinishedMatch<State> {
  const tickLimit = game.tickLimit(config);
  let state: State | undefined;
  return (random) => {
    if (state !== undefined && game.restart) game.restart(state, random);
    else state = game.setup(config, random);
    return playOut(game, state, tickLimit, random, takeovers);
  };
}

function playOut<Config extends MatchConfig, State, Event extends GameEvent>(
  game: Game<Config, State, Event>,
  state: State,
  tickLimit: number,
  random: Random,
  takeovers?: Takeovers,
): FinishedMatch<State> {
  const home = controllerOf(game, takeovers?.HOME);
  const away = controllerOf(game, takeovers?.AWAY);
  for (let ticks = 0; ; ticks++) {
    const outcome = game.outcome(state);
    if (outcome !== null) return { state, outcome, ticks };
    if (ticks >= tickLimit) throw new TickLimitError(game.id, tickLimit);
    game.begin?.(state, random);
    finishTick(game, state, home, away, random);
  }
}
