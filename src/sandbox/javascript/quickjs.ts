// QuickJS's C interface, in which a value is the address of one.
import { wasm } from '#interpreters/quickjs';
import { GuestError } from '../core/interpreter.js';
import { MachinePool } from '../core/machine-pool.js';
import type { Machine, MeteredExports } from '../core/machine.js';
import { compile, type WasmGlobal } from '../core/webassembly.js';

type Value = number;

interface Exports extends MeteredExports {
  sightInts: WasmGlobal;
  sightFloats: WasmGlobal;
  free(address: number): void;
  newRuntime(): number;
  newContext(runtime: number, intrinsics: number): number;
  setMaxStackSize(runtime: number, bytes: number): void;
  enableInterrupts(runtime: number): void;
  freeValue(context: number, value: Value): void;
  getUndefined(): Value;
  newText(context: number, address: number): Value;
  newArrayBuffer(context: number, address: number, length: number): Value;
  newFunction(context: number, name: number, length: number, isClass: number, id: number): Value;
  getText(context: number, value: Value): number;
  getProperty(context: number, list: Value, index: number): Value;
  call(context: number, callee: Value, self: Value, count: number, values: number): Value;
  evaluate(
    context: number,
    text: number,
    length: number,
    file: number,
    detectsModule: number,
    flags: number,
  ): Value;
  resolveException(context: number, value: Value): Value;
  runJobs(runtime: number, most: number, lastContext: number): Value;
  promiseState(context: number, value: Value): number;
  promiseResult(context: number, value: Value): Value;
}

export const EVALUATE = { SCRIPT: 0, MODULE: 1, ONLY_COMPILE: 32 };
const PROMISE = { NOT_ONE: -1, PENDING: 0, REJECTED: 2 };
const MAX_ARGUMENTS = 2;

let pool: Promise<MachinePool> | undefined;

export function loadQuickJs(): Promise<MachinePool> {
  return (pool ??= compile(wasm).then((module) => new MachinePool(module)));
}

/** A context. It is made in one machine, and holds in any that is restored from that one. */
export class Context {
  private readonly runtime: number;
  private readonly context: number;
  private readonly nothing: Value;
  private readonly arguments: number;

  constructor(machine: Machine) {
    const api = machine.exports as Exports;
    this.runtime = api.newRuntime();
    // The meter counts depth, and its trap cannot be caught.
    api.setMaxStackSize(this.runtime, 0);
    api.enableInterrupts(this.runtime);
    this.context = api.newContext(this.runtime, 0);
    this.nothing = api.getUndefined();
    this.arguments = api.malloc(4 * MAX_ARGUMENTS);
  }

  evaluate(machine: Machine, text: string, file: string, flags = EVALUATE.SCRIPT): Value {
    const api = machine.exports as Exports;
    const { address, length } = machine.putText(text);
    const name = machine.putText(file).address;
    const result = api.evaluate(this.context, address, length, name, 0, flags);
    api.free(address);
    return this.unlessThrown(machine, result);
  }

  /** What an evaluated module exports, once all that it awaits is done. Null if that is never. */
  awaitModule(machine: Machine, evaluated: Value): Value | null {
    const api = machine.exports as Exports;
    if (api.promiseState(this.context, evaluated) === PROMISE.NOT_ONE) return evaluated;
    api.runJobs(this.runtime, -1, this.arguments);
    const state = api.promiseState(this.context, evaluated);
    if (state === PROMISE.PENDING) return null;
    const result = api.promiseResult(this.context, evaluated);
    if (state === PROMISE.REJECTED) throw new GuestError(result);
    return result;
  }

  call(machine: Machine, callee: Value, ...values: Value[]): Value {
    const api = machine.exports as Exports;
    if (values.length > 0) machine.ints.set(values, this.arguments / 4);
    const result = api.call(this.context, callee, this.nothing, values.length, this.arguments);
    return this.unlessThrown(machine, result);
  }

  /** Only what is done in every tick need be freed. */
  free(machine: Machine, value: Value): void {
    (machine.exports as Exports).freeValue(this.context, value);
  }

  itemOf(machine: Machine, list: Value, index: number): Value {
    return (machine.exports as Exports).getProperty(this.context, list, index);
  }

  /** With no argument it draws a number, with one it prints, and with three it reads a sight. */
  newHostFunction(machine: Machine): Value {
    return (machine.exports as Exports).newFunction(this.context, 0, 0, 0, 1);
  }

  readSightsAt(machine: Machine, ints: number, floats: number): void {
    const { sightInts, sightFloats } = machine.exports as Exports;
    [sightInts.value, sightFloats.value] = [ints, floats];
  }

  newArrayBuffer(machine: Machine, address: number, length: number): Value {
    return (machine.exports as Exports).newArrayBuffer(this.context, address, length);
  }

  /** Texts cross as JSON, since C's end at the first zero. */
  newJson(machine: Machine, value: unknown): Value {
    const { address } = machine.putText(JSON.stringify(value));
    return (machine.exports as Exports).newText(this.context, address);
  }

  readJson(machine: Machine, json: Value): unknown {
    return JSON.parse(machine.textAt((machine.exports as Exports).getText(this.context, json)));
  }

  private unlessThrown(machine: Machine, result: Value): Value {
    const error = (machine.exports as Exports).resolveException(this.context, result);
    if (error !== 0) throw new GuestError(error);
    return result;
  }
}
