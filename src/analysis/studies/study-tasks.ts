import type { TaskModule } from '../../platform/threads.js';
import { advance, PART_MILLISECONDS, type Advance, type AdvanceInput } from './advance.js';
import { playSlices, type PlayedSlices, type Slice } from './slices.js';
import type { Study } from './study.js';

/** A part that is far slower than was measured hands the rest of its trials back. */
const PART_LIMIT_MILLISECONDS = 4 * PART_MILLISECONDS;

export interface Part {
  spec: object;
  slices: Slice[];
}

export interface StudyTasks {
  advance: (input: AdvanceInput) => Advance;
  play: (part: Part) => PlayedSlices;
}

export type StudyTaskModule = TaskModule<StudyTasks>;

/** What a study's own module exports for the threads. */
export function studyTasks<Spec, Task, Tally, Result>(
  typed: Study<Spec, Task, Tally, Result>,
): StudyTasks {
  // From here on its values are only stored and handed back to it.
  const study = typed as unknown as Study;
  return {
    advance: (input) => advance(study, input),
    play: ({ spec, slices }) => playSlices(study, spec, slices, PART_LIMIT_MILLISECONDS),
  };
}
