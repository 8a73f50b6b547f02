import { Machine, type MeteredExports, type Snapshot } from './machine.js';
import type { WasmModule } from './webassembly.js';

const MAX_IDLE_MACHINES = 4;
/** A machine or a snapshot that is larger is not worth holding on to. */
export const MAX_KEPT_BYTES = 4 * 1_048_576;

/** Copying a snapshot over a used instance is several times quicker than making one. */
export class MachinePool<Exports extends MeteredExports = MeteredExports> {
  private readonly idle: Machine<Exports>[] = [];

  constructor(private readonly module: WasmModule) {}

  /** A new instance, in which nothing but its constructors has run. */
  boot(): Machine<Exports> {
    const machine = new Machine<Exports>(this.module);
    machine.boot();
    return machine;
  }

  take(snapshot: Snapshot): Machine<Exports> {
    const sizes = this.idle.map(({ bytes }) => bytes.length);
    const fitting = sizes.filter((size) => size <= snapshot.memory.length);
    const index = sizes.indexOf(Math.max(...fitting));
    const machine = index < 0 ? new Machine<Exports>(this.module) : this.idle.splice(index, 1)[0]!;
    machine.restore(snapshot);
    return machine;
  }

  giveBack(machine: Machine<Exports>): void {
    if (machine.bytes.length > MAX_KEPT_BYTES) return;
    if (this.idle.push(machine) > MAX_IDLE_MACHINES) this.idle.shift();
  }

  borrow<Result>(snapshot: Snapshot, work: (machine: Machine<Exports>) => Result): Result {
    const machine = this.take(snapshot);
    try {
      return work(machine);
    } finally {
      this.giveBack(machine);
    }
  }
}
