import type { ProgramShelf } from '../engine/entry/program-shelf.js';
import { InvalidInput } from '../engine/input/invalid-input.js';
import type { ProgramCode } from '../engine/programs/program.js';
import { sourceFault } from '../engine/programs/sandbox.js';
import { loadSandbox } from './load.js';

export interface LocalShelf extends Pick<ProgramShelf, 'keep' | 'find'> {
  /** Each program that it has accepted. */
  readonly sources: Record<string, ProgramCode>;
}

/** For play with no server: it checks programs in this thread. */
export function localShelf(): LocalShelf {
  const sources: Record<string, ProgramCode> = {};
  return {
    sources,
    async keep(code, hash) {
      const found = (await loadSandbox([code.language])).check(code);
      if (found) throw new InvalidInput([sourceFault(found)]);
      sources[hash] = code;
    },
    find: (hash) => Promise.resolve(sources[hash]?.language ?? null),
  };
}
