import type { ProgramFailedEvent } from '../events.js';
import type { View } from '../frame.js';
import type { Game, GameEvent, LoggedEvent, MatchConfig, Moment, Names, Outcome } from '../game.js';
import { namesOf } from '../names.js';
import { Commands, isCommanded, type ProgramLogs } from '../programs/commands.js';
import { announceForfeit, narrateFailure } from '../programs/narrate.js';
import { SeededRandom, type Random } from '../random.js';
import { Controllers, TickLimitError, type PlayOptions } from '../runner.js';
import type { Scene } from '../scene.js';
import type { Side } from '../side.js';
import { LogHasher, type Sha256 } from './log-hash.js';
import type { MatchResult } from './match-log.js';

export interface MatchOptions extends PlayOptions {
  hash?: Sha256;
}

/** A match that is played with its log switched on, one tick for each call of `advance`. */
export class LiveMatch {
  readonly scene: Scene;
  /** Null until `advance` has given the last moment. */
  result: MatchResult | null = null;

  private readonly random: Random;
  private readonly state: unknown;
  private readonly controllers: Controllers;
  /** Null unless a side takes orders from outside. */
  private readonly commands: Commands | null;
  private readonly names: Names;
  private readonly tickLimit: number;
  private readonly hasher: LogHasher;
  private events: LoggedEvent[] = [];
  private view: View | null = null;
  private sequence = 0;
  /** The tick that `advance` gives next. */
  private tick = 0;
  private hasBegun = false;

  constructor(
    private readonly game: Game,
    config: MatchConfig,
    seed: string,
    options: MatchOptions = {},
  ) {
    this.hasher = new LogHasher(options.hash);
    this.random = new SeededRandom(seed);
    this.tickLimit = game.tickLimit(config);
    this.state = game.setup(config, this.random);
    this.controllers = new Controllers(game, config, options.takeovers);
    this.commands = isCommanded(config, options)
      ? new Commands(game, config, this.state, seed, options)
      : null;
    // Not a spread, since V8 is slow to add to an object that begins with one.
    this.scene = Object.assign({}, game.scenery(config, this.state), {
      xAxis: 'RIGHT' as const,
      yAxis: 'DOWN' as const,
      home: { name: config.home.name, color: config.home.color },
      away: { name: config.away.name, color: config.away.color },
    });
    this.names = namesOf(this.scene);
  }

  get programLogs(): ProgramLogs {
    return this.commands?.logs ?? {};
  }

  /** What a commander will be shown in the next `advance`. Only for a match that has one. */
  look(side: Side): object | null {
    return this.begin() ? this.commands!.look(side, this.tick) : null;
  }

  /** Throws the `ProgramFailure` with which this answer would forfeit in the next `advance`. */
  check(side: Side, answer: unknown): void {
    if (this.begin()) this.commands!.accept(side, answer);
  }

  /** The next moment. The first is tick 0, the start, for which nothing is played. */
  advance(): Moment {
    const { game, state, tick, commands } = this;
    const forfeit = this.begin() ? this.step() : null;

    const outcome = forfeit ?? game.outcome(state);
    if (!outcome && tick >= this.tickLimit) throw new TickLimitError(game.id, this.tickLimit);
    const ending = outcome && { winner: outcome.winner, reason: outcome.reason };
    if (ending) this.log({ type: 'MATCH_ENDED', ...ending }, this.announce(ending));

    // A forfeit leaves its tick unplayed.
    if (!forfeit) this.view = game.view(state);
    const { homeScore, awayScore, entities } = this.view!;
    const moment: Moment = { events: this.events, frame: { tick, homeScore, awayScore, entities } };
    if (commands) moment.orders = commands.accepted;
    this.hasher.add(moment);
    if (ending) {
      commands?.end();
      const logHash = this.hasher.finish();
      const statistics = { [game.id]: game.statistics(state) };
      this.result = { ...ending, ticks: tick, homeScore, awayScore, logHash, statistics };
    }
    this.tick++;
    this.hasBegun = false;
    this.events = [];
    return moment;
  }

  /** Begins the next tick, once. False if there is none to play. */
  private begin(): boolean {
    if (this.tick === 0 || this.result) return false;
    if (!this.hasBegun) this.game.begin?.(this.state, this.random, this.emit);
    this.hasBegun = true;
    return true;
  }

  /** Gives the outcome of a forfeit, if there is one. */
  private step(): Outcome | null {
    const { game, state, random, emit, commands } = this;
    const given = this.controllers.ask(state);
    if (commands) return commands.step(this.tick, given, random, emit);
    game.step(state, random, emit, given);
    return null;
  }

  private announce(ending: Outcome): string {
    const { game, names } = this;
    const failures = this.commands?.failures.length ?? 0;
    return failures > 0 ? announceForfeit(ending, failures, names) : game.announce(ending, names);
  }

  private readonly emit = (event: GameEvent): void => {
    if (event.type === 'PROGRAM_FAILED') {
      this.log(event, narrateFailure(event as ProgramFailedEvent, this.names));
    } else {
      this.log(event, this.game.narrate(event, this.names));
    }
  };

  private log(event: GameEvent, text: string): void {
    this.events.push({ sequence: this.sequence++, tick: this.tick, ...event, text });
  }
}
