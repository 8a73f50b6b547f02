// MicroPython, started without its own loader, which would hand a program the host's globals.
import { sources, wasm } from '#interpreters/micropython';
import {
  compileScript,
  GuestError,
  type Diagnosis,
  type Interpreter,
  type Script,
} from '../core/interpreter.js';
import { MachinePool } from '../core/machine-pool.js';
import type { Machine, MeteredExports, Snapshot } from '../core/machine.js';
import type { SightPlan } from '../core/sight-plan.js';
import { compile } from '../core/webassembly.js';
import type { Wire } from '../core/wire.js';
import { decoderOf } from './decoder.js';
import { diagnoseTraceback, refuseLookalikes } from './diagnosis.js';
import { runningLine } from './running-line.js';
import { translate } from './translate.js';

/** A value crosses as three words: its kind, and then a number or a text's length and address. */
interface Exports extends MeteredExports {
  initialise(stackWords: number, heapBytes: number): void;
  initialiseProxies(): void;
  execute(text: number, length: number, result: number): void;
  importModule(name: number, result: number): void;
  lookUp(owner: number, name: number, result: number): void;
  call(callee: number, count: number, values: number, result: number): void;
}

const VALUE_BYTES = 12;
const KIND = { EXCEPTION: -1, INTEGER: 3, TEXT: 5, HOST_OBJECT: 7 };
/** Lower numbers stand for JavaScript's global object and for `undefined`. */
const DRAW_REFERENCE = 2;
const MAX_ARGUMENTS = 2;

const STACK_WORDS = 32_768;
const FIRST_HEAP_BYTES = 393_216;
const MAX_TRACEBACK_BYTES = 262_144;
const FILE = 'program';

/** What guest/runtime.py defines for the host. */
const RUNTIME = ['set_up', 'offer', 'install', 'open_row', 'parse', 'load', 'decide'] as const;
/** The guest files that run at the start. The others are modules, for a program to import. */
const PRELUDE = ['language', 'imports', 'runtime'];

export async function loadPython(): Promise<Interpreter> {
  return new Python(new MachinePool(await compile(wasm)));
}

class Python implements Interpreter {
  readonly signature = 'def decide(sight):';
  readonly blank: Snapshot;
  private readonly runtime: Record<(typeof RUNTIME)[number], number>;
  /** Addresses, which hold in every machine. */
  private readonly result: number;
  private readonly arguments: number;
  private readonly programGlobals: number;

  constructor(readonly pool: MachinePool) {
    const machine = pool.boot();
    const api = machine.exports as Exports;
    api.initialise(STACK_WORDS, FIRST_HEAP_BYTES);
    api.initialiseProxies();
    this.result = api.malloc(VALUE_BYTES);
    this.arguments = api.malloc(MAX_ARGUMENTS * VALUE_BYTES);

    const prelude = machine.putText(PRELUDE.map((name) => sources[name]).join('\n'));
    api.execute(prelude.address, prelude.length, this.result);
    this.takeResult(machine);
    api.importModule(machine.putText('__main__').address, this.result);
    const main = this.takeResult(machine);
    const lookUp = (name: string): number => {
      api.lookUp(main, machine.putText(name).address, this.result);
      return this.takeResult(machine);
    };
    this.runtime = Object.fromEntries(RUNTIME.map((name) => [name, lookUp(name)])) as never;

    for (const [name, source] of Object.entries(sources)) {
      if (!PRELUDE.includes(name)) this.call(machine, this.runtime.offer, name, source);
    }
    machine.ints.set([KIND.HOST_OBJECT, DRAW_REFERENCE], this.arguments / 4);
    api.call(this.runtime.set_up, 1, this.arguments, this.result);
    this.programGlobals = this.takeResult(machine);
    this.blank = machine.snapshot();
    pool.giveBack(machine);
  }

  prepare(source: string): Script {
    refuseLookalikes(source);
    const script = { source, text: translate(source) };
    this.pool.borrow(this.blank, (machine) => compileScript(this, machine, script));
    return script;
  }

  install(machine: Machine, plan: SightPlan): void {
    this.call(machine, this.runtime.install, decoderOf(plan));
  }

  openWire(machine: Machine, capacity: number): Wire {
    const ints = this.call(machine, this.runtime.open_row, 'i', capacity) / 4;
    const floats = this.call(machine, this.runtime.open_row, 'd', capacity) / 8;
    return { ints, floats, capacity };
  }

  compile(machine: Machine, { text }: Script): void {
    this.call(machine, this.runtime.parse, text);
  }

  load(machine: Machine): boolean {
    return this.call(machine, this.runtime.load) === 1;
  }

  decide(machine: Machine): void {
    this.call(machine, this.runtime.decide);
  }

  diagnose(machine: Machine, { source }: Script, error?: GuestError): Diagnosis {
    if (!error) return { line: runningLine(machine, this.programGlobals) };
    const [, length = 0, address = 0] = machine.ints.subarray(error.address / 4);
    const report = machine.textAt(address, Math.min(length, MAX_TRACEBACK_BYTES));
    // The error's name comes first.
    return diagnoseTraceback(report.slice(report.indexOf('\x04') + 1), FILE, source);
  }

  private call(machine: Machine, callee: number, ...values: (string | number)[]): number {
    values.forEach((value, index) => {
      const text = typeof value === 'string' ? machine.putText(value) : null;
      const words = text ? [KIND.TEXT, text.length, text.address] : [KIND.INTEGER, value as number];
      machine.ints.set(words, (this.arguments + index * VALUE_BYTES) / 4);
    });
    (machine.exports as Exports).call(callee, values.length, this.arguments, this.result);
    return this.takeResult(machine);
  }

  /** An integer, or the reference of an object. */
  private takeResult({ ints }: Machine): number {
    if (ints[this.result / 4] === KIND.EXCEPTION) throw new GuestError(this.result);
    return ints[this.result / 4 + 1]!;
  }
}
