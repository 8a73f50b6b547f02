import { sources } from '#interpreters/quickjs';
import { ProgramFailure, type SourcePlace } from '../../engine/programs/sandbox.js';
import {
  attempt,
  explainParsingFuel,
  PARSING_FUEL,
  type Diagnosis,
  type GuestError,
  type Interpreter,
  type Script,
} from '../core/interpreter.js';
import type { MachinePool } from '../core/machine-pool.js';
import type { Machine, Snapshot } from '../core/machine.js';
import type { SightPlan } from '../core/sight-plan.js';
import { HEADER, type Wire } from '../core/wire.js';
import { Context, EVALUATE, loadQuickJs } from './quickjs.js';
import { templateOf } from './template.js';

/** What guest/runtime.js gives, in its order. */
const RUNTIME = ['install', 'openWire', 'adopt', 'decide', 'describe', 'trace'] as const;

const FILE = 'program';
const PLACE = /^ {4}at (?:.* \()?program:(\d+):(\d+)\)?$/m;
/** Goes after the source, where it sees a `decide` that is not exported. */
const OFFER_DECIDE = `\n;__offerDecide(typeof decide === 'undefined' ? undefined : decide);`;
const INTERRUPTED = 'InternalError: interrupted';
const EMPTY_ENDLESS_LOOP =
  /\b(?:while ?\( ?(?:true|1) ?\)|for ?\( ?; ?; ?\))\s*(?:;|\{\s*(?:\/\/.{0,200}\n\s*)?\})|\bdo\s*\{\s*\}\s*while/;
const CUT_SHORT = "SyntaxError: unexpected token in expression: ''";
const ENDS_EARLY = 'SyntaxError: the source ends too early. Is a bracket or a brace not closed?';
const MODULE_SYNTAX = /(?:^|[;}/])[ \t]*(?:export|import)[\s{*'"]/m;

export async function loadJavaScript(): Promise<JavaScript> {
  return new JavaScript(await loadQuickJs());
}

export class JavaScript implements Interpreter {
  readonly signature = 'function decide(sight) { … }';
  readonly blank: Snapshot;
  private readonly context: Context;
  private readonly runtime: Record<(typeof RUNTIME)[number], number>;

  /** `translate` makes JavaScript with the same lines, or throws a `ProgramFailure`. */
  constructor(
    readonly pool: MachinePool,
    private readonly translate: (source: string) => string = (source) => source,
  ) {
    const machine = pool.boot();
    const context = (this.context = new Context(machine));
    const host = context.newHostFunction(machine);
    const run = (file: string): number => {
      const main = context.evaluate(machine, `(() => {${sources[file]!}; return main})()`, file);
      return context.call(machine, main, host);
    };
    run('globals');
    const functions = run('runtime');
    this.runtime = Object.fromEntries(
      RUNTIME.map((name, index) => [name, context.itemOf(machine, functions, index)]),
    ) as never;
    this.blank = machine.snapshot();
    pool.giveBack(machine);
  }

  prepare(source: string): Script {
    const text = this.translate(source);
    // As a script if it can be, since a module is strict about a beginner's undeclared variables.
    const script = { source, text, isModule: false };
    const asScript = this.parse(script);
    if (!asScript) return script;
    const module = { source, text, isModule: true };
    const asModule = this.parse(module);
    if (!asModule) return module;
    throw MODULE_SYNTAX.test(text) ? explainImport(asModule, source) : asScript;
  }

  install(machine: Machine, { sight, texts, pointDepth }: SightPlan): void {
    const plan = this.context.newJson(machine, { template: templateOf(sight), texts, pointDepth });
    this.context.call(machine, this.runtime.install, plan);
  }

  openWire(machine: Machine, capacity: number): Wire {
    const length = capacity * (8 + 4);
    const address = machine.exports.malloc(length);
    const buffer = this.context.newArrayBuffer(machine, address, length);
    this.context.call(machine, this.runtime.openWire, buffer);
    const wire = { floats: address / 8, ints: address / 4 + 2 * capacity, capacity };
    this.context.readSightsAt(machine, 4 * (wire.ints + HEADER.LENGTH), address);
    return wire;
  }

  load(machine: Machine, { text, isModule }: Script): boolean {
    const { context } = this;
    const flags = isModule ? EVALUATE.MODULE : EVALUATE.SCRIPT;
    const result = context.evaluate(machine, text + OFFER_DECIDE, FILE, flags);
    const exported = isModule ? context.awaitModule(machine, result) : result;
    if (exported === null) {
      throw new ProgramFailure('ERROR', 'The top level awaits something that never happens.');
    }
    return context.readJson(machine, context.call(machine, this.runtime.adopt, exported)) === true;
  }

  decide(machine: Machine): void {
    this.context.free(machine, this.context.call(machine, this.runtime.decide));
  }

  diagnose(machine: Machine, script: Script, error?: GuestError): Diagnosis {
    const { context, runtime } = this;
    const report = error
      ? context.call(machine, runtime.describe, error.address)
      : context.call(machine, runtime.trace);
    const [message, stack] = (context.readJson(machine, report) as unknown[]).map(String);
    const [, line, column] = PLACE.exec(stack!) ?? [];
    const place = line ? { line: Number(line), column: Number(column) } : null;
    return {
      ...(error && { message: message === CUT_SHORT ? ENDS_EARLY : message }),
      ...(message === 'InternalError: out of memory' && { cause: 'OUT_OF_MEMORY' }),
      ...(message === 'InternalError: string too long' && { cause: 'OUT_OF_MEMORY' }),
      ...(place && message === INTERRUPTED ? (emptyLoopFrom(place, script) ?? place) : place),
    };
  }

  private parse(script: Script): ProgramFailure | null {
    const flags = EVALUATE.ONLY_COMPILE | (script.isModule ? EVALUATE.MODULE : EVALUATE.SCRIPT);
    return this.pool.borrow(this.blank, (machine) => {
      const context = { interpreter: this, machine, script, explainFuel: explainParsingFuel };
      try {
        attempt(context, PARSING_FUEL, () => {
          this.context.evaluate(machine, script.text, FILE, flags);
        });
        return null;
      } catch (error) {
        if (error instanceof ProgramFailure) return error;
        throw error;
      }
    });
  }
}

/** QuickJS keeps no place for a loop with nothing in it, and gives that of the code before. */
function emptyLoopFrom({ line }: SourcePlace, { text }: Script): SourcePlace | null {
  const lines = text.split('\n');
  const rest = lines.slice(line - 1).join('\n');
  const index = rest.search(EMPTY_ENDLESS_LOOP);
  if (index < 0) return null;
  const before = rest.slice(0, index).split('\n');
  return { line: line + before.length - 1, column: before.at(-1)!.length + 1 };
}

/** QuickJS names the module that it could not load, but not the line. */
function explainImport(failure: ProgramFailure, source: string): ProgramFailure {
  const [, name] = /^ReferenceError: could not load module '(.*)'/.exec(failure.message) ?? [];
  if (name === undefined) return failure;
  const index = source
    .split('\n')
    .findIndex((line) => /\b(from|import)\b/.test(line) && line.includes(name));
  const message = `A program is one file, and cannot import '${name}'. TypeScript may use "import type".`;
  return new ProgramFailure('ERROR', message, { line: Math.max(index, 0) + 1, column: 1 });
}
