import type { Programs } from '../../engine/programs/commands.js';
import { cutParts, playSlices, trialsIn, type PlayedSlices, type Slice } from './slices.js';
import type { Batch, Inquiry, Study } from './study.js';

/** Short, so that a single match never waits long for a thread, and a pause loses little. */
export const PART_MILLISECONDS = 250;
const MAX_PARTS_PER_PHASE = 128;
/** Enough that a few machines share even a short batch evenly. */
const MIN_PARTS_PER_PHASE = 8;

/** Where a study stands between two phases. */
export interface StudyState {
  /** Of the variants that are finished. */
  results: object[];
  /** The tallies of each finished batch of the current variant. */
  history: unknown[][];
  /** The batch under way: its tallies so far, and the trials that no part has been given. */
  batch: { tallies: unknown[]; backlog: Slice[] } | null;
  millisecondsPerTrial: number | null;
  /** That of all its matches with a program, once there has been one. */
  work?: number;
}

export interface AdvanceInput {
  /** One spec, or with a sweep, one more for each value. They are studied one after another. */
  variants: object[];
  state: StudyState | null;
  /** The outputs of the last phase's parts. */
  played: PlayedSlices[];
  /** The most work that its matches with a program may take. */
  maxWork?: number;
}

export type Advance =
  | { results: object[] }
  | { isTooMuchWork: true }
  | { state: StudyState; spec: object; parts: Slice[][]; progress: number };

/** Takes in what the parts played, goes on as far as is quick, and cuts the next parts. */
export function advance(
  study: Study,
  { variants, state: stored, played, maxWork = Infinity }: AdvanceInput,
  programs?: Programs,
): Advance {
  const state = stored ?? { results: [], history: [], batch: null, millisecondsPerTrial: null };
  const deadline = performance.now() + PART_MILLISECONDS;
  absorb(study, state, played);

  while (state.results.length < variants.length) {
    const spec = variants[state.results.length]!;
    const inquiry = study.inquire(spec);
    let { step, progressBefore } = catchUp(inquiry, state.history);
    while (!step.done) {
      const batch = (state.batch ??= open(study, step.value));
      // Playing here measures the pace, and spares a small batch the round trip through the queue.
      const timeLeft = deadline - performance.now();
      if (timeLeft > 0 && trialsIn(batch.backlog) * (state.millisecondsPerTrial ?? 0) < timeLeft) {
        absorb(study, state, [
          playSlices(study, spec, batch.backlog.splice(0), timeLeft, programs),
        ]);
      }
      // Work only grows, so whether a study passes the limit does not depend on how it was cut.
      if ((state.work ?? 0) > maxWork) return { isTooMuchWork: true };
      if (batch.backlog.length > 0) {
        const { parts, rest } = cutParts(
          batch.backlog,
          partSize(state, batch.backlog),
          MAX_PARTS_PER_PHASE,
        );
        batch.backlog = rest;
        const shareLeft = trialsIn(rest) / trialsIn(step.value.series);
        const progress = step.value.progress - shareLeft * (step.value.progress - progressBefore);
        return {
          state,
          spec,
          parts,
          progress: (state.results.length + progress) / variants.length,
        };
      }
      state.history.push(batch.tallies);
      state.batch = null;
      progressBefore = step.value.progress;
      step = inquiry.next(structuredClone(batch.tallies));
    }
    state.results.push(step.value);
    state.history = [];
  }
  return { results: state.results };
}

/** Runs the inquiry up to the first batch that is not finished. It gets copies, which it may change. */
function catchUp(
  inquiry: Inquiry<unknown, unknown, object>,
  history: unknown[][],
): { step: IteratorResult<Batch<unknown>, object>; progressBefore: number } {
  let step = inquiry.next();
  let progressBefore = 0;
  for (const tallies of history) {
    progressBefore = (step.value as Batch<unknown>).progress;
    step = inquiry.next(structuredClone(tallies));
  }
  return { step, progressBefore };
}

function open(study: Study, { series }: Batch<unknown>): NonNullable<StudyState['batch']> {
  return {
    tallies: series.map(() => study.emptyTally()),
    backlog: series.map((one, place) => ({ ...one, place })).filter(({ count }) => count > 0),
  };
}

function absorb(study: Study, state: StudyState, played: readonly PlayedSlices[]): void {
  let trials = 0;
  let milliseconds = 0;
  for (const part of played) {
    const batch = state.batch!;
    for (const { place, tally } of part.tallies) study.merge(batch.tallies[place], tally);
    batch.backlog = batch.backlog.concat(part.left);
    trials += part.trials;
    milliseconds += part.milliseconds;
    if (part.work) state.work = (state.work ?? 0) + part.work;
  }
  if (trials > 0) state.millisecondsPerTrial = milliseconds / trials;
}

function partSize({ millisecondsPerTrial }: StudyState, backlog: readonly Slice[]): number {
  const byTime = millisecondsPerTrial === null ? 1 : PART_MILLISECONDS / millisecondsPerTrial;
  return Math.ceil(Math.min(byTime, trialsIn(backlog) / MIN_PARTS_PER_PHASE));
}
