// One instance of a metered interpreter, and all that its host does for it.
import { ProgramFailure, type FailureCause } from '../../engine/programs/sandbox.js';
import type { Output } from './output.js';
import { instantiate, type WasmGlobal, type WasmMemory, type WasmModule } from './webassembly.js';

const MEGABYTE = 1_048_576;
const PAGE_BYTES = 65_536;
export const MEMORY_MEGABYTES = 40;
/** What an interpreter may take of the host's stack, by the meter's estimate. Node has 984 KB. */
const DEPTH_BYTES = 540_000;
/** Lets QuickJS notice that the budget is spent, and stop with an error that has its line. */
const GRACE_FUEL = 1_000_000;
/** For setting up, and for asking what went wrong. Neither is charged to a program. */
const HOUSEKEEPING_FUEL = 50_000_000;
const SPARE_STACK_BYTES = 32_768;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** What scripts/interpreters/meter.js adds to each interpreter. */
export interface MeteredExports {
  memory: WasmMemory;
  fuel: WasmGlobal;
  depth: WasmGlobal;
  stackPointer: WasmGlobal;
  stackFloor: WasmGlobal;
  grace?: WasmGlobal;
  construct(): void;
  malloc(bytes: number): number;
}

/** The whole state of a machine between two calls. */
export interface Snapshot {
  memory: Uint8Array;
  globals: number[];
}

/** Thrown through the interpreter, which cannot catch it. */
class MemoryFull extends Error {}

/** The host, and not the program, is short of memory. */
export class HostError extends Error {}

export class Machine<Exports extends MeteredExports = MeteredExports> {
  readonly exports: Exports;
  /** Views of the memory. They are replaced when it grows. */
  bytes!: Uint8Array;
  ints!: Int32Array;
  floats!: Float64Array;
  /** The source of `Math.random` and `random`. */
  draw: () => number = () => 0;
  /** Without one, what is printed is lost. */
  output: Output | undefined;

  private readonly globals: WasmGlobal[];
  private memoryLimit = MEMORY_MEGABYTES * MEGABYTE;
  private budget = 0;

  constructor(module: WasmModule) {
    const host = {
      grow: (bytes: number) => this.grow(bytes >>> 0),
      print: (address: number, length: number) => this.print(address >>> 0, length >>> 0),
      random: () => this.draw(),
    };
    const exports = instantiate(module, { host });
    this.exports = exports as Exports;
    this.globals = Object.values(exports as Record<string, object>).filter(
      (each): each is WasmGlobal => 'value' in each,
    );
    this.view();
    this.refuel(HOUSEKEEPING_FUEL);
  }

  snapshot(): Snapshot {
    return { memory: this.bytes.slice(), globals: this.globals.map(({ value }) => value) };
  }

  /** Overwrites every byte and global. Memory cannot shrink, so it must be no larger than that. */
  restore({ memory, globals }: Snapshot): void {
    if (memory.length > this.bytes.length) this.resize(memory.length);
    this.bytes.set(memory);
    this.globals.forEach((global, index) => (global.value = globals[index]!));
    this.memoryLimit = MEMORY_MEGABYTES * MEGABYTE;
    this.output = undefined;
    this.draw = () => 0;
    this.exports.depth.value = DEPTH_BYTES;
    this.refuel(HOUSEKEEPING_FUEL);
  }

  /** Runs the constructors of a new instance, which has no snapshot to start from. */
  boot(): void {
    this.exports.depth.value = DEPTH_BYTES;
    if (this.exports.grace) this.exports.grace.value = GRACE_FUEL;
    this.exports.construct();
  }

  refuel(budget: number): void {
    this.budget = budget;
    this.exports.fuel.value = budget + GRACE_FUEL;
  }

  /** Since it was refuelled. It may be more than the budget. */
  get burnt(): number {
    return this.budget + GRACE_FUEL - this.exports.fuel.value;
  }

  /** The limit, if any, that ended a call with this error. */
  limitBehind(error: unknown): FailureCause | null {
    if (this.burnt > this.budget) return 'OUT_OF_FUEL';
    if (error instanceof MemoryFull) return 'OUT_OF_MEMORY';
    // A host with an unusually small stack gives the same cause, though after less fuel.
    const isHostsStack =
      !(error instanceof ProgramFailure) &&
      /call stack size|too much recursion/.test(String(error));
    return this.exports.depth.value < 0 || isHostsStack ? 'OUT_OF_STACK' : null;
  }

  /** Asks a stopped interpreter something, with room to answer. It may be too broken to. */
  postMortem<Answer>(ask: () => Answer): Answer | null {
    const { depth, stackPointer, stackFloor } = this.exports;
    this.output = undefined;
    stackPointer.value = Math.max(stackPointer.value, stackFloor.value);
    stackFloor.value -= SPARE_STACK_BYTES;
    depth.value = DEPTH_BYTES;
    this.memoryLimit += MEGABYTE;
    this.refuel(HOUSEKEEPING_FUEL);
    try {
      return ask();
    } catch (error) {
      if (error instanceof HostError) throw error;
      return null;
    }
  }

  /** Copies a text into new memory, with a zero after it. */
  putText(text: string): { address: number; length: number } {
    const bytes = encoder.encode(text);
    const address = this.exports.malloc(bytes.length + 1);
    this.bytes.set(bytes, address);
    this.bytes[address + bytes.length] = 0;
    return { address, length: bytes.length };
  }

  /** Without a length, the text ends at a zero. */
  textAt(address: number, length = this.bytes.indexOf(0, address) - address): string {
    return decoder.decode(this.bytes.subarray(address, address + length));
  }

  private print(address: number, length: number): void {
    this.output?.add(this.bytes.subarray(address, address + length));
  }

  private grow(bytes: number): void {
    if (bytes > this.memoryLimit) throw new MemoryFull();
    this.resize(Math.min(this.memoryLimit, Math.max(bytes, this.bytes.length * 1.25)));
  }

  private resize(bytes: number): void {
    try {
      this.exports.memory.grow(Math.ceil((bytes - this.bytes.length) / PAGE_BYTES));
    } catch (cause) {
      throw new HostError('There is no memory left for a sandbox.', { cause });
    }
    this.view();
  }

  private view(): void {
    const { buffer } = this.exports.memory;
    this.bytes = new Uint8Array(buffer);
    this.ints = new Int32Array(buffer);
    this.floats = new Float64Array(buffer);
  }
}
