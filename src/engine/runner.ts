import type { ProgramFailedEvent } from './events.js';
import {
  NO_ORDERS,
  type BothOrders,
  type Controller,
  type Game,
  type MatchConfig,
  type Outcome,
} from './game.js';
import { Commands, isCommanded, type CommandOptions } from './programs/commands.js';
import { SeamController } from './programs/public-playbook.js';
import type { Random } from './random.js';
import { sideKey, type Side } from './side.js';

export interface FinishedMatch<State> {
  state: State;
  outcome: Outcome;
  ticks: number;
  /** Only in a match that took orders from outside: what both programs burnt, and who forfeited. */
  fuel?: number;
  failures?: readonly ProgramFailedEvent[];
}

/** A fault in a game's rules: every match has to end by its tick limit. */
export class TickLimitError extends Error {
  override readonly name = 'TickLimitError';

  constructor(gameId: string, tickLimit: number) {
    super(`A match of ${gameId} had no outcome at its limit of ${tickLimit} ticks.`);
  }
}

/** Makes a side's controller, which may fall back on the one that CLASSIC made. */
export type Takeover = (playbook: Controller) => Controller;
export type Takeovers = Partial<Record<Side, Takeover>>;

export interface PlayOptions extends CommandOptions {
  takeovers?: Takeovers;
}

/** The two controllers of a match. */
export class Controllers {
  /** Whether both leave everything to the rules, and so have nothing to say or to remember. */
  readonly areIdle: boolean;
  readonly given: BothOrders<unknown> = { home: null, away: null };
  private readonly home: Controller;
  private readonly away: Controller;
  /** Each stands in for CLASSIC's controller, on a side that has another playbook. */
  private readonly homeAtSeam: SeamController | null;
  private readonly awayAtSeam: SeamController | null;
  private tick = 0;

  /** With no config, CLASSIC plays both sides. */
  constructor(
    private readonly game: Game,
    config: MatchConfig | null,
    takeovers?: Takeovers,
  ) {
    const home = game.playbooks?.CLASSIC() ?? NO_ORDERS;
    const away = game.playbooks?.CLASSIC() ?? NO_ORDERS;
    this.home = takeovers?.HOME?.(home) ?? home;
    this.away = takeovers?.AWAY?.(away) ?? away;
    this.homeAtSeam = config && seamControllerOf(game, config, 'HOME');
    this.awayAtSeam = config && seamControllerOf(game, config, 'AWAY');
    this.areIdle =
      this.home === NO_ORDERS && this.away === NO_ORDERS && !this.homeAtSeam && !this.awayAtSeam;
  }

  /** Has both decide from the same state, once in each tick. Valid until the next call. */
  ask(state: unknown): BothOrders<unknown> {
    const { given, homeAtSeam, awayAtSeam } = this;
    const tick = ++this.tick;
    given.home = homeAtSeam ? homeAtSeam.decide(state, tick) : this.askOf(this.home, state, 'HOME');
    given.away = awayAtSeam ? awayAtSeam.decide(state, tick) : this.askOf(this.away, state, 'AWAY');
    return given;
  }

  private askOf(controller: Controller, state: unknown, side: Side): unknown {
    const sight = this.game.sight?.(state, side) ?? null;
    return sight === null ? null : controller.decide(sight);
  }
}

function seamControllerOf(game: Game, config: MatchConfig, side: Side): SeamController | null {
  const { playbook = 'CLASSIC' } = config[sideKey(side)];
  if (playbook === 'CLASSIC') return null;
  const made = game.playbooks?.[playbook];
  if (!made || !game.seam) throw new RangeError(`${game.id} has no playbook ${playbook}.`);
  return new SeamController(game.seam, made, { side, rules: config.rules });
}

/** Plays a match to its end with no events and no frames: the path of bulk trials. */
export function playSilently<Config extends MatchConfig, State>(
  game: Game<Config, State>,
  config: Config,
  random: Random,
  options?: PlayOptions & { seed?: string },
): FinishedMatch<State> {
  return silentPlayer(game, config, options)(random, options?.seed);
}

/**
 * Plays one config again and again. Read each match's state before the next, which may reuse it.
 * Only programs need `seed`, which is the text that `random` was made from.
 */
export function silentPlayer<Config extends MatchConfig, State>(
  game: Game<Config, State>,
  config: Config,
  options: PlayOptions = {},
): (random: Random, seed?: string) => FinishedMatch<State> {
  if (isCommanded(config, options)) {
    return (random, seed) => playCommanded(game, config, random, seed, options);
  }
  const { takeovers } = options;
  const tickLimit = game.tickLimit(config);
  let state: State | undefined;
  let controllers: Controllers | undefined;
  return (random) => {
    if (state !== undefined && game.restart) game.restart(state, random);
    else state = game.setup(config, random);
    if (!controllers?.areIdle) controllers = new Controllers(game, config, takeovers);
    return playOut(game, state, tickLimit, random, controllers);
  };
}

function playOut<Config extends MatchConfig, State>(
  game: Game<Config, State>,
  state: State,
  tickLimit: number,
  random: Random,
  controllers: Controllers,
): FinishedMatch<State> {
  const { areIdle, given } = controllers;
  for (let ticks = 0; ; ticks++) {
    const outcome = game.outcome(state);
    if (outcome !== null) return { state, outcome, ticks };
    if (ticks >= tickLimit) throw new TickLimitError(game.id, tickLimit);
    game.begin?.(state, random, undefined);
    if (!areIdle) controllers.ask(state);
    game.step(state, random, undefined, given);
  }
}

/** A loop of its own, since a battle with no program is over in a microsecond. */
function playCommanded<Config extends MatchConfig, State>(
  game: Game<Config, State>,
  config: Config,
  random: Random,
  seed: string | undefined,
  options: PlayOptions,
): FinishedMatch<State> {
  if (seed === undefined && options.programs)
    throw new TypeError("Programs need the match's seed.");
  const tickLimit = game.tickLimit(config);
  const state = game.setup(config, random);
  const controllers = new Controllers(game, config, options.takeovers);
  const commands = new Commands(game, config, state, seed ?? '', options);
  try {
    let forfeit: Outcome | null = null;
    for (let ticks = 0; ; ticks++) {
      const outcome = forfeit ?? game.outcome(state);
      if (outcome !== null)
        return { state, outcome, ticks, fuel: commands.fuel, failures: commands.failures };
      if (ticks >= tickLimit) throw new TickLimitError(game.id, tickLimit);
      game.begin?.(state, random, undefined);
      forfeit = commands.step(ticks + 1, controllers.ask(state), random);
    }
  } finally {
    commands.end();
  }
}
