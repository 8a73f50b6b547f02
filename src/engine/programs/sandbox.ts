// What the engine needs of the interpreters, which are in src/sandbox.
import type { Fault } from '../input/fault.js';
import type { Fields } from '../input/fields.js';
import type { FuelBudget, ProgramCode } from './program.js';

/** Why a program forfeits, in the words of the play-by-play. */
export const FAILURE_CAUSES = {
  ERROR: 'stops with an error',
  MALFORMED_ORDER: 'gives a malformed order',
  OUT_OF_FUEL: 'runs out of fuel',
  OUT_OF_MEMORY: 'runs out of memory',
  OUT_OF_STACK: 'runs out of stack',
};

export type FailureCause = keyof typeof FAILURE_CAUSES;

/** A place in the user's own source. Both count from 1. */
export interface SourcePlace {
  line: number;
  column: number;
}

/** What `check` found, as the fault of an input's `source`. */
export function sourceFault({ message, line, column }: SourcePlace & { message: string }): Fault {
  return { path: 'source', message: `Line ${line}, column ${column}: ${message}`, line, column };
}

const MAX_MESSAGE_LENGTH = 1000;

/** Only `cause` may be shown to everyone: the message can quote the source. */
export class ProgramFailure extends Error {
  override readonly name = 'ProgramFailure';

  constructor(
    override readonly cause: FailureCause,
    message: string,
    readonly place: Partial<SourcePlace> = {},
  ) {
    super(printable(message));
  }
}

/** Short, and without what a database would refuse. */
function printable(message: string): string {
  const cut = message.length > MAX_MESSAGE_LENGTH ? '…' : '';
  return message.slice(0, MAX_MESSAGE_LENGTH).toWellFormed().replaceAll('\0', '\uFFFD') + cut;
}

/** How sights and orders pass in and out. It is the same object for every match of a game. */
export interface Protocol {
  /** With `tick`, `side` and `rules`. Each has a shape or is a scalar, but for those in `fixed`. */
  sight: Fields;
  /** Fields that are any JSON, and the same in every sight of a match. */
  fixed: readonly string[];
  order: Fields;
  /** Whether `decide` returns an order under each player's id, or one order. */
  isPerPlayer: boolean;
}

export interface ProgramStart extends FuelBudget {
  code: ProgramCode;
  protocol: Protocol;
  /** 32 bytes from which `Math.random` and `random` start. They do not give away the seed. */
  randomSeed: Uint8Array;
}

export interface Printed {
  text: string;
  /** The end of what found no room after `text`. Empty if all did. */
  dropped: string;
}

/** One program in one match, in an instance of its own. */
export interface RunningProgram {
  /** What it has burnt so far. */
  readonly fuel: number;
  /**
   * Calls `decide`; the first call runs the source before that. It gives the answer as plain data,
   * unchecked, with NaN still NaN. After a `ProgramFailure` it must not be called again.
   */
  decide(sight: object): unknown;
  /** What it has printed since the last call. */
  takeOutput(): Printed;
  /** Lets its instance serve another match. */
  end(): void;
}

export interface Sandbox {
  /** Why the source does not parse, or that it defines no `decide`. Null if it can play. */
  check(code: ProgramCode): (SourcePlace & { message: string }) | null;
  /** Never throws for the program's sake. */
  start(start: ProgramStart): RunningProgram;
}
