import type { TaskModule } from '../../platform/threads.js';
import { fitRatings, type PairCount, type Rated } from './bradley-terry.js';

export const RATING_TASKS: TaskModule<{ fit: typeof fit }> = { url: import.meta.url };

/** Takes pages of counts as JSON: cloning that many objects would stall the event loop. */
export function fit({ pages, hasFairSides }: { pages: string[]; hasFairSides: boolean }): Rated[] {
  return fitRatings(
    pages.flatMap((page) => JSON.parse(page) as PairCount[]),
    hasFairSides,
  );
}
