import type { ProgramTrials } from './program-trials.js';

/** Trials `from` up to `from + count` of one task. A trial's number decides its seed. */
export interface Series<Task> {
  task: Task;
  from: number;
  count: number;
}

/** Trials that can be played in any order, by any number of workers. */
export interface Batch<Task> {
  series: Series<Task>[];
  /** The share of the whole study that is done once they all are, from 0 to 1. */
  progress: number;
}

/** A study's reasoning: it yields each batch that it wants played, and gets a tally for each series. */
export type Inquiry<Task, Tally, Result> = Generator<Batch<Task>, Result, Tally[]>;

/**
 * A question that is answered by many silent matches. It knows nothing of jobs, chunks or pauses.
 * Specs, tasks, tallies and results are plain JSON, and every method is deterministic.
 */
export interface Study<Spec = object, Task = unknown, Tally = unknown, Result = object> {
  /** Run again from its start for each batch, with the stored tallies, so it should be quick. */
  inquire(spec: Spec): Inquiry<Task, Tally, Result>;
  emptyTally(): Tally;
  /** Prepares once, for a function that plays a series and adds it to a tally. */
  player(spec: Spec, programs?: ProgramTrials): (series: Series<Task>, tally: Tally) => void;
  /** Must give exactly the same in any order, or results would depend on how work was split. */
  merge(into: Tally, other: Tally): void;
}

/** Plays a whole study on this thread. */
export function runStudy<Spec, Task, Tally, Result>(
  study: Study<Spec, Task, Tally, Result>,
  spec: Spec,
  programs?: ProgramTrials,
): Result {
  const play = study.player(spec, programs);
  const inquiry = study.inquire(spec);
  for (let step = inquiry.next(); ;) {
    if (step.done) return step.value;
    const tallies = step.value.series.map((series) => {
      const tally = study.emptyTally();
      play(series, tally);
      return tally;
    });
    step = inquiry.next(tallies);
  }
}
