import type { Programs } from '../../engine/programs/commands.js';
import { ProgramTrials } from './program-trials.js';
import type { Series, Study } from './study.js';

/** Some of the trials of the series at `place` in its batch. */
export interface Slice extends Series<unknown> {
  place: number;
}

export interface PlayedSlices {
  tallies: { place: number; tally: unknown }[];
  /** What there was no time for. */
  left: Slice[];
  trials: number;
  milliseconds: number;
  /** That of the matches with a program. Absent in a study that has none. */
  work?: number;
}

/** The clock is read about this often, however long one trial takes. */
const STEP_MILLISECONDS = 5;
const MAX_SLICES_PER_PART = 500;

/** Plays at least one trial, and stops once the time is up. The clock never changes a tally's sum. */
export function playSlices(
  study: Study,
  spec: object,
  slices: readonly Slice[],
  limitMilliseconds: number,
  programs?: Programs,
): PlayedSlices {
  const programTrials = programs && new ProgramTrials(programs);
  const play = study.player(spec, programTrials);
  const start = performance.now();
  const played: PlayedSlices = { tallies: [], left: [], trials: 0, milliseconds: 0 };
  for (const slice of slices) {
    const tally = study.emptyTally();
    let { from, count } = slice;
    // Each series starts with small steps, since its matches may be far longer than the last one's.
    for (let step = 1; count > 0 && played.milliseconds < limitMilliseconds;) {
      const size = Math.min(step, count);
      play({ task: slice.task, from, count: size }, tally);
      from += size;
      count -= size;
      played.trials += size;
      const elapsed = performance.now() - start;
      // After any number of quick matches, a program may take seconds over each.
      if (!programTrials?.work && elapsed - played.milliseconds < STEP_MILLISECONDS) step *= 2;
      played.milliseconds = elapsed;
    }
    if (from > slice.from) played.tallies.push({ place: slice.place, tally });
    if (count > 0) played.left.push({ ...slice, from, count });
  }
  if (programTrials) played.work = programTrials.work;
  return played;
}

/** Cuts up to `maxParts` parts of about `trialsPerPart` trials off the front of the backlog. */
export function cutParts(
  backlog: readonly Slice[],
  trialsPerPart: number,
  maxParts: number,
): { parts: Slice[][]; rest: Slice[] } {
  const rest = backlog.toReversed();
  const parts: Slice[][] = [];
  while (rest.length > 0 && parts.length < maxParts) {
    const part: Slice[] = [];
    for (
      let room = trialsPerPart;
      room > 0 && rest.length > 0 && part.length < MAX_SLICES_PER_PART;
    ) {
      const slice = rest.pop()!;
      const count = Math.min(room, slice.count);
      part.push({ ...slice, count });
      if (count < slice.count)
        rest.push({ ...slice, from: slice.from + count, count: slice.count - count });
      room -= count;
    }
    parts.push(part);
  }
  return { parts, rest: rest.reverse() };
}

export function trialsIn(series: readonly Series<unknown>[]): number {
  return series.reduce((total, { count }) => total + count, 0);
}
