import type { Game, GameEvent, LoggedEvent, MatchConfig, Moment, Names } from '../game.js';
import { namesOf } from '../names.js';
import { SeededRandom, type Random } from '../random.js';
import { Controllers, TickLimitError, type Takeovers } from '../runner.js';
import type { Scene } from '../scene.js';
import type { Side } from '../side.js';
import { LogHasher, type Sha256 } from './log-hash.js';
import type { MatchResult } from './match-log.js';

/** A match that is played with its log switched on, one tick for each call of `advance`. */
export class LiveMatch {
  readonly scene: Scene;
  /** Null until `advance` has given the last moment. */
  result: MatchResult | null = null;

  private readonly random: Random;
  private readonly state: unknown;
  private readonly controllers: Controllers;
  private readonly names: Names;
  private readonly tickLimit: number;
  private readonly hasher: LogHasher;
  private events: LoggedEvent[] = [];
  private sequence = 0;
  /** The tick that `advance` gives next. */
  private tick = 0;
  private hasBegun = false;

  constructor(
    private readonly game: Game,
    config: MatchConfig,
    seed: string,
    hash?: Sha256,
    takeovers?: Takeovers,
  ) {
    this.hasher = new LogHasher(hash);
    this.random = new SeededRandom(seed);
    this.tickLimit = game.tickLimit(config);
    this.state = game.setup(config, this.random);
    this.controllers = new Controllers(game, takeovers);
    // Not a spread, since V8 is slow to add to an object that begins with one.
    this.scene = Object.assign({}, game.scenery(config, this.state), {
      xAxis: 'RIGHT' as const,
      yAxis: 'DOWN' as const,
      home: { name: config.home.name, color: config.home.color },
      away: { name: config.away.name, color: config.away.color },
    });
    this.names = namesOf(this.scene);
  }

  /** What a side will decide from in the next `advance`, or null if it has nothing to decide. */
  look(side: Side): unknown {
    return this.begin() ? (this.game.sight?.(this.state, side) ?? null) : null;
  }

  /** The next moment. The first is tick 0, the start, for which nothing is played. */
  advance(): Moment {
    const { game, state, tick } = this;
    if (this.begin()) game.step(state, this.random, this.emit, this.controllers.ask(state));

    const outcome = game.outcome(state);
    if (!outcome && tick >= this.tickLimit) throw new TickLimitError(game.id, this.tickLimit);
    const ending = outcome && { winner: outcome.winner, reason: outcome.reason };
    if (ending) this.log({ type: 'MATCH_ENDED', ...ending }, game.announce(ending, this.names));

    const { homeScore, awayScore, entities } = game.view(state);
    const moment = { events: this.events, frame: { tick, homeScore, awayScore, entities } };
    this.hasher.add(moment);
    if (ending) {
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

  private readonly emit = (event: GameEvent): void => {
    this.log(event, this.game.narrate(event, this.names));
  };

  private log(event: GameEvent, text: string): void {
    this.events.push({ sequence: this.sequence++, tick: this.tick, ...event, text });
  }
}
