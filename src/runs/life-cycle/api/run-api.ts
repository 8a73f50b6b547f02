import { pageOf } from '../../../platform/paging.js';
import type { ResourceNames } from '../../../platform/resource-names.js';
import type { ShapeClass } from '../../../platform/shapes/shape.js';

/** All that `runController` and `runResolver` need to offer a kind of run, in the same words. */
export interface RunApi {
  /** `names.noun` is the kind's name. */
  names: ResourceNames;
  view: ShapeClass;
  input: ShapeClass;
  page: ShapeClass;
  summaries: Record<'submit' | 'get' | 'list', string>;
}

export function runApi(names: ResourceNames, view: ShapeClass, input: ShapeClass): RunApi {
  return {
    names,
    view,
    input,
    page: pageOf(names.type, view),
    summaries: {
      submit: `Stores a new ${names.noun} and queues it for a worker.`,
      get: `Reads one ${names.noun}.`,
      list: `Lists ${names.plural}, newest first.`,
    },
  };
}

export const RUN_SUMMARIES = {
  cancel: 'Stops an unfinished run. It then has no result and counts for no record.',
  pause: 'Stops work on an unfinished run until it is resumed. What it has finished is kept.',
  resume: 'Goes on with a paused run. Its result is the same as without the pause.',
  retry: 'Queues a failed or cancelled run again, with the same entrants, rules and seed.',
  delete: 'Deletes a run with all that it stored, stopping it if need be. Records stay.',
};
