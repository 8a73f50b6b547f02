// Node aborts the whole process if a thread is ended while it makes a zlib stream ("close before
// init"). So each task has a word of shared memory, by which its thread is never ended just then.
import { setTimeout as sleep } from 'node:timers/promises';

const OPEN = 0;
const INSIDE = 1;
const CLOSED = 2;

export const THREAD_ENTRY = import.meta.url;

export interface GatedTask {
  url: string;
  name: string;
  input: unknown;
  gate: Int32Array;
}

/** That of this thread's task. The main thread has none. */
let currentGate: Int32Array | undefined;
const modules = new Map<string, Record<string, (input: unknown) => unknown>>();

/** Every task of a thread starts here. */
export async function runTask({ url, name, input, gate }: GatedTask): Promise<unknown> {
  currentGate = gate;
  if (!modules.has(url)) modules.set(url, (await import(url)) as never);
  return modules.get(url)![name]!(input);
}

/** For each call of zlib that may run in a thread. */
export function uninterrupted<Value>(work: () => Value): Value {
  const gate = currentGate;
  if (!gate) return work();
  // Once the gate is closed, this waits for the thread's end.
  if (Atomics.compareExchange(gate, 0, OPEN, INSIDE) !== OPEN) Atomics.wait(gate, 0, CLOSED);
  try {
    return work();
  } finally {
    Atomics.and(gate, 0, ~INSIDE);
  }
}

export function newGate(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

/** After this, the task's thread can be ended. */
export async function closeGate(gate: Int32Array): Promise<void> {
  while (Atomics.or(gate, 0, CLOSED) & INSIDE) await sleep(1);
}

/** For a task that is over: its thread may have died inside. */
export function clearGate(gate: Int32Array): void {
  Atomics.and(gate, 0, ~INSIDE);
}
