import type { Sources } from '../../engine/programs/program.js';
import type { TaskModule } from '../../platform/threads.js';
import { loadPrograms } from '../../sandbox/load.js';
import { advance, PART_MILLISECONDS, type Advance, type AdvanceInput } from './advance.js';
import { playSlices, type PlayedSlices, type Slice } from './slices.js';
import type { Study } from './study.js';

/** A part that is far slower than was measured hands the rest of its trials back. */
const PART_LIMIT_MILLISECONDS = 4 * PART_MILLISECONDS;

export interface Part {
  spec: object;
  slices: Slice[];
}

/** Sources travel beside a spec, since specs are stored with every part. */
export interface StudyTasks {
  advance: (input: AdvanceInput & { sources: Sources }) => Promise<Advance>;
  play: (part: Part & { sources: Sources }) => Promise<PlayedSlices>;
}

export type StudyTaskModule = TaskModule<StudyTasks>;

/** What a study's own module exports for the threads. */
export function studyTasks<Spec, Task, Tally, Result>(
  typed: Study<Spec, Task, Tally, Result>,
): StudyTasks {
  // From here on its values are only stored and handed back to it.
  const study = typed as unknown as Study;
  return {
    advance: async (input) => advance(study, input, await loadPrograms(input.sources)),
    play: async ({ spec, slices, sources }) =>
      playSlices(study, spec, slices, PART_LIMIT_MILLISECONDS, await loadPrograms(sources)),
  };
}
