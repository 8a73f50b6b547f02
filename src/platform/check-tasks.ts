// The check of a program's source, which runs in a thread.
import type { Fault } from '../engine/input/fault.js';
import type { ProgramCode } from '../engine/programs/program.js';
import { sourceFault } from '../engine/programs/sandbox.js';
import type { TaskModule } from './threads.js';

export const CHECK_TASKS: TaskModule<{ check: typeof check }> = { url: import.meta.url };

export async function check(code: ProgramCode): Promise<Fault[]> {
  const { loadSandbox } = await import('../sandbox/load.js');
  const found = (await loadSandbox([code.language])).check(code);
  return found ? [sourceFault(found)] : [];
}
