// Orders from outside the engine: a program's, a stepping caller's, or those that a log recorded.
import type { ProgramFailedEvent } from '../events.js';
import type { BothOrders, Emit, Game, MatchConfig, Outcome } from '../game.js';
import { pick, type Random } from '../random.js';
import { opponentOf, sideKey, SIDES, type Side } from '../side.js';
import { OrderReader } from './accept.js';
import { ProgramPlayer, type ProgramLog, type Programs } from './program-player.js';
import { ProgramFailure } from './sandbox.js';
import { WHOLE_SIDE, type AcceptedOrders, type Seam } from './seam.js';

export type { ProgramLog, Programs };

export const FORFEIT = 'FORFEIT';

/** Answers for one side of one match. */
export interface Commander {
  /** The side's orders, unchecked. It forfeits by throwing a `ProgramFailure`. */
  answer(tick: number, look: () => object): unknown;
  fail?(tick: number, failure: ProgramFailure): void;
}

export interface CommandOptions {
  /** For the programs that the config names. */
  programs?: Programs;
  /** One that is given here stands in for its side's program. */
  commanders?: Partial<Record<Side, Commander>>;
}

/** What each commanded side ordered in a tick, in the form of a program's answer. Null for nothing. */
export type TickOrders = Partial<Record<Side, object | null>>;

export type ProgramLogs = Partial<Record<Side, ProgramLog>>;

export function isCommanded({ home, away }: MatchConfig, { commanders }: CommandOptions): boolean {
  return (home.program ?? away.program ?? commanders?.HOME ?? commanders?.AWAY) !== undefined;
}

/** Lays the commanders' orders over the playbooks', in one match. */
export class Commands {
  readonly logs: ProgramLogs = {};
  /** Empty until the tick of a forfeit. */
  readonly failures: ProgramFailedEvent[] = [];
  /** Those of the latest tick: a new object for each. */
  accepted: TickOrders;

  private readonly seam: Seam;
  private readonly reader: OrderReader;
  private readonly commanders: [Side, Commander][] = [];
  private readonly players: ProgramPlayer[] = [];

  constructor(
    private readonly game: Game,
    private readonly config: MatchConfig,
    private readonly state: unknown,
    seed: string,
    { programs, commanders }: CommandOptions,
  ) {
    if (!game.seam) throw new RangeError(`The game ${game.id} takes no orders from outside.`);
    this.seam = game.seam;
    this.reader = new OrderReader(
      game.seam,
      new Set(game.view(state).entities.map(({ id }) => id)),
    );
    for (const side of SIDES) {
      const commander = commanders?.[side] ?? this.startProgram(side, seed, programs);
      if (commander) this.commanders.push([side, commander]);
    }
    this.accepted = this.noOrders();
  }

  get fuel(): number {
    return this.players.reduce((sum, { log }) => sum + log.fuel, 0);
  }

  /** What a side is shown in a tick that has begun, or null if it is not its turn. */
  look(side: Side, tick: number): object | null {
    return this.mayDecide(side) ? this.show(side, tick) : null;
  }

  /** Throws a `ProgramFailure` for a malformed answer. */
  accept(side: Side, answer: unknown): object | null {
    return this.reader.accept(answer, this.seam.players?.(this.state, side));
  }

  /** Plays the rest of a tick that has begun. If a side forfeits, it gives the outcome instead. */
  step(
    tick: number,
    given: BothOrders<unknown>,
    random: Random,
    emit?: Emit<{ type: string }>,
  ): Outcome | null {
    const { failures } = this;
    this.accepted = this.noOrders();
    for (const [side, commander] of this.commanders) {
      if (!this.mayDecide(side)) continue;
      try {
        const answer = commander.answer(tick, () => this.show(side, tick));
        this.obey(side, this.accept(side, answer), given);
      } catch (error) {
        if (!(error instanceof ProgramFailure)) throw error;
        commander.fail?.(tick, error);
        failures.push({ type: 'PROGRAM_FAILED', side, cause: error.cause });
      }
    }
    if (failures.length === 0) {
      this.game.step(this.state, random, emit, given);
      return null;
    }
    for (const failure of failures) emit?.(failure);
    return { winner: this.winnerOfForfeit(random), reason: FORFEIT };
  }

  /** Frees the programs' instances. */
  end(): void {
    for (const player of this.players) player.end();
  }

  private startProgram(side: Side, seed: string, programs?: Programs): Commander | null {
    if (!this.config[sideKey(side)].program) return null;
    const player = new ProgramPlayer(this.game, this.config, side, seed, programs);
    this.players.push(player);
    this.logs[side] = player.log;
    return player;
  }

  private noOrders(): TickOrders {
    const orders: TickOrders = {};
    for (const [side] of this.commanders) orders[side] = null;
    return orders;
  }

  private mayDecide(side: Side): boolean {
    return this.seam.hasTurn?.(this.state, side) ?? true;
  }

  private show(side: Side, tick: number): object {
    return { tick, side, rules: this.config.rules, ...this.seam.show(this.state, side) };
  }

  private obey(side: Side, orders: object | null, given: BothOrders<unknown>): void {
    if (orders === null) return;
    this.accepted[side] = orders;
    const key = sideKey(side);
    const byPlayer = (
      this.seam.players ? orders : { [WHOLE_SIDE]: orders }
    ) as AcceptedOrders<never>;
    given[key] = this.seam.obey(this.state, side, byPlayer, given[key]);
  }

  private winnerOfForfeit(random: Random): Side | null {
    const { failures } = this;
    if (failures.length === 1) return opponentOf(failures[0]!.side);
    return this.seam.hasNoDraws ? pick(random, SIDES) : null;
  }
}
