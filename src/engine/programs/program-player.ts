import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Game, MatchConfig } from '../game.js';
import { quote } from '../input/fault.js';
import { sideKey, type Side } from '../side.js';
import type { Commander } from './commands.js';
import type { FuelBudget, Sources } from './program.js';
import { protocolOf } from './protocol.js';
import type { FailureCause, Printed, ProgramFailure, RunningProgram, Sandbox } from './sandbox.js';

export const MAX_OUTPUT_LENGTH = 200_000;
/** What it printed just before it failed is kept even when the output is full. */
const LAST_WORDS_LENGTH = 2000;

/** All that is needed to run the programs that a config names. */
export interface Programs {
  sandbox: Sandbox;
  sources: Sources;
}

/** What only a program's owner may read of a match. */
export interface ProgramLog {
  fuel: number;
  /** The most that it burnt in one tick. */
  mostFuel: number;
  output: { tick: number; text: string }[];
  isOutputCut: boolean;
  error: {
    cause: FailureCause;
    tick: number;
    message: string;
    line: number | null;
    column: number | null;
  } | null;
}

/** Has a side's program answer for it through one match, and keeps its log. */
export class ProgramPlayer implements Commander {
  readonly log: ProgramLog = { fuel: 0, mostFuel: 0, output: [], isOutputCut: false, error: null };
  private readonly running: RunningProgram;
  private room = MAX_OUTPUT_LENGTH;
  /** The part of the latest tick's output that found no room. */
  private unkept = '';

  constructor(game: Game, config: MatchConfig, side: Side, seed: string, programs?: Programs) {
    const { name, hash } = config[sideKey(side)].program!;
    const code = programs?.sources[hash];
    if (!code)
      throw new RangeError(`The source of ${side}'s program ${quote(name)} is not at hand.`);
    const { decisionFuel, matchFuel } = config.rules as FuelBudget;
    this.running = programs.sandbox.start({
      code,
      protocol: protocolOf(game),
      randomSeed: sha256(utf8ToBytes(`${side}\n${seed}`)),
      decisionFuel,
      matchFuel,
    });
  }

  answer(tick: number, look: () => object): unknown {
    const { log, running } = this;
    try {
      return running.decide(look());
    } finally {
      log.mostFuel = Math.max(log.mostFuel, running.fuel - log.fuel);
      log.fuel = running.fuel;
      this.keepOutput(tick, running.takeOutput());
    }
  }

  fail(tick: number, { cause, message, place }: ProgramFailure): void {
    const { line = null, column = null } = place;
    this.log.error = { cause, tick, message, line, column };
    this.print(tick, this.unkept.slice(-LAST_WORDS_LENGTH));
  }

  end(): void {
    this.running.end();
  }

  private keepOutput(tick: number, { text, dropped }: Printed): void {
    this.unkept = text.slice(this.room) + dropped;
    this.log.isOutputCut ||= this.unkept !== '';
    this.print(tick, text.slice(0, this.room));
    this.room = Math.max(0, this.room - text.length);
  }

  private print(tick: number, text: string): void {
    if (text !== '') this.log.output.push({ tick, text: text.toWellFormed() });
  }
}
