// What each language supplies, and how a failure of any of them is put into words.
import {
  ProgramFailure,
  type FailureCause,
  type SourcePlace,
} from '../../engine/programs/sandbox.js';
import type { MachinePool } from './machine-pool.js';
import { HostError, MEMORY_MEGABYTES, type Machine, type Snapshot } from './machine.js';
import type { SightPlan } from './sight-plan.js';
import type { Wire } from './wire.js';

/** A source that parses. */
export interface Script {
  /** As the user wrote it, with plain line ends. */
  source: string;
  /** What the interpreter is given. It has the same lines. */
  text: string;
  isModule?: boolean;
}

export interface Diagnosis extends Partial<SourcePlace> {
  /** Only for an error that stands for a limit. */
  cause?: FailureCause;
  message?: string;
}

/** Any of these may trap, or throw a `GuestError`. */
export interface Interpreter {
  readonly pool: MachinePool;
  /** With the runtime loaded, and no program. */
  readonly blank: Snapshot;
  /** How a program's `decide` begins, for one who has left it out. */
  readonly signature: string;
  /** Throws a `ProgramFailure` if the source does not parse. */
  prepare(source: string): Script;
  /** Teaches the runtime to read one game's sights. */
  install(machine: Machine, plan: SightPlan): void;
  openWire(machine: Machine, capacity: number): Wire;
  /** What must come before `load`, and is not charged to the program. */
  compile?(machine: Machine, script: Script): void;
  /** Runs the source, and tells whether it has defined `decide`. */
  load(machine: Machine, script: Script): boolean;
  /** Takes a sight from the wire, and leaves the answer there. */
  decide(machine: Machine): void;
  /** What went wrong and where. Without an error, where the program was when it was stopped. */
  diagnose(machine: Machine, script: Script, error?: GuestError): Diagnosis;
}

/** An error that the program did not catch. */
export class GuestError extends Error {
  constructor(readonly address: number) {
    super('The code in a sandbox has thrown an error.');
  }
}

/** For parsing a source. An ordinary one of the greatest length takes half of it. */
export const PARSING_FUEL = 200_000_000;

const LIMIT_MESSAGES: Partial<Record<FailureCause, string>> = {
  OUT_OF_MEMORY: `The program needs more than its ${MEMORY_MEGABYTES} MB of memory. Look for a list or a text that keeps growing.`,
  OUT_OF_STACK:
    'Calls or brackets are nested too deeply. Look for a function that calls itself without end, or use a loop.',
};

export interface Attempt {
  interpreter: Pick<Interpreter, 'diagnose'>;
  machine: Machine;
  script: Script;
  /** The message for running out of fuel. */
  explainFuel: () => string;
  /** For a failure outside the program's own code, such as in passing it a sight. */
  fallbackLine?: () => number | undefined;
  /** Is told what the work has burnt, up to its budget, whether or not it fails. */
  charge?: (fuel: number) => void;
}

/** Does some work in a machine within a budget. Any way of failing is a `ProgramFailure`. */
export function attempt<Result>(context: Attempt, budget: number, work: () => Result): Result {
  const { machine, charge } = context;
  let stop: unknown;
  machine.refuel(budget);
  try {
    const result = work();
    const { burnt } = machine;
    if (burnt <= budget) {
      charge?.(burnt);
      return result;
    }
  } catch (error) {
    if (error instanceof HostError) throw error;
    stop = error;
  }
  charge?.(Math.min(machine.burnt, budget));
  throw failureOf(context, stop);
}

/** Does what must come before a program's top level. It is not charged. */
export function compileScript(interpreter: Interpreter, machine: Machine, script: Script): void {
  const context = { interpreter, machine, script, explainFuel: explainParsingFuel };
  attempt(context, PARSING_FUEL, () => interpreter.compile?.(machine, script));
}

function failureOf(context: Attempt, stop: unknown): ProgramFailure {
  const { interpreter, machine, script } = context;
  const limit = machine.limitBehind(stop);
  if (!limit && stop instanceof ProgramFailure) return stop;

  const error = stop instanceof GuestError ? stop : undefined;
  const found = machine.postMortem(() => interpreter.diagnose(machine, script, error)) ?? {};
  const cause = limit ?? found.cause ?? 'ERROR';
  const message =
    cause === 'OUT_OF_FUEL'
      ? context.explainFuel()
      : (LIMIT_MESSAGES[cause] ?? found.message ?? 'The interpreter has crashed on this program.');
  const line = found.line ?? context.fallbackLine?.();
  return new ProgramFailure(cause, message, placeIn(script, { ...found, line }));
}

/** A column holds only in a line that was not rewritten. Failing that, it is where the line begins. */
export function placeIn(
  { source, text }: Script,
  { line, column }: Partial<SourcePlace>,
): Partial<SourcePlace> {
  if (line === undefined) return {};
  const lines = source.trimEnd().split('\n');
  const number = Math.max(1, Math.min(line, lines.length));
  const written = lines[number - 1]!;
  if (line > number) return { line: number, column: written.length + 1 };
  const isExact = column !== undefined && text.split('\n')[number - 1]?.startsWith(written);
  const found = isExact ? Math.min(column, written.length + 1) : written.search(/\S/) + 1;
  return { line: number, column: Math.max(1, found) };
}

/** For parsing, to which the budgets of a match do not apply. */
export function explainParsingFuel(): string {
  return 'The source takes too long to parse. Look for deep nesting, or for a huge constant.';
}
