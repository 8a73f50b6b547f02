import { inGroups } from '../../platform/in-groups.js';
import type { Job } from './job-queue.js';

const MAX_BUNDLE_SIZE = 32;
/** So that a short batch still reaches many workers at once. */
const FEWEST_BUNDLES = 16;

/** Jobs that travel through Redis as one entry, under the id and the turn of the first. */
export interface Bundle extends Job {
  followers?: Job[];
}

/** Keeps the order of the jobs, which should be that of their turns. */
export function bundlesOf(jobs: readonly Job[]): Bundle[] {
  const size = Math.min(Math.ceil(jobs.length / FEWEST_BUNDLES), MAX_BUNDLE_SIZE);
  return inGroups(jobs, size).map(bundleOf);
}

export function bundleOf([first, ...followers]: readonly Job[]): Bundle {
  return { ...first!, followers };
}

export function jobsIn({ followers = [], ...first }: Bundle): Job[] {
  return [first, ...followers];
}
