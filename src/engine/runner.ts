import {
  NO_ORDERS,
  type BothOrders,
  type Controller,
  type Game,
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
export type Takeover = (playbook: Controller) => Controller;
export type Takeovers = Partial<Record<Side, Takeover>>;

/** The two controllers of a match. */
export class Controllers {
  private readonly home: Controller;
  private readonly away: Controller;
  private readonly given: BothOrders<unknown> = { home: null, away: null };

  constructor(
    private readonly game: Game,
    takeovers?: Takeovers,
  ) {
    const home = game.playbooks?.CLASSIC() ?? NO_ORDERS;
    const away = game.playbooks?.CLASSIC() ?? NO_ORDERS;
    this.home = takeovers?.HOME?.(home) ?? home;
    this.away = takeovers?.AWAY?.(away) ?? away;
  }

  /** Has both decide from the same state, in a tick that has begun. Valid until the next call. */
  ask(state: unknown): BothOrders<unknown> {
    const { home, away, given } = this;
    if (home !== NO_ORDERS) given.home = this.askSide(state, 'HOME', home);
    if (away !== NO_ORDERS) given.away = this.askSide(state, 'AWAY', away);
    return given;
  }

  private askSide(state: unknown, side: Side, controller: Controller): unknown {
    const sight = this.game.sight?.(state, side) ?? null;
    return sight === null ? null : controller.decide(sight);
  }
}

/** Plays a match to its end with no events and no frames: the path of bulk trials. */
export function playSilently<Config extends MatchConfig, State>(
  game: Game<Config, State>,
  config: Config,
  random: Random,
  takeovers?: Takeovers,
): FinishedMatch<State> {
  return playOut(game, game.setup(config, random), game.tickLimit(config), random, takeovers);
}

/** Plays one config again and again. Read each match's state before the next, which may reuse it. */
export function silentPlayer<Config extends MatchConfig, State>(
  game: Game<Config, State>,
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

function playOut<Config extends MatchConfig, State>(
  game: Game<Config, State>,
  state: State,
  tickLimit: number,
  random: Random,
  takeovers?: Takeovers,
): FinishedMatch<State> {
  const controllers = new Controllers(game, takeovers);
  for (let ticks = 0; ; ticks++) {
    const outcome = game.outcome(state);
    if (outcome !== null) return { state, outcome, ticks };
    if (ticks >= tickLimit) throw new TickLimitError(game.id, tickLimit);
    game.begin?.(state, random);
    game.step(state, random, undefined, controllers.ask(state));
  }
}
