import type { Highlighting } from '../../engine/highlighting.js';
import type { FlagEvent } from './rules/events.js';

const WEIGHTS: Partial<Record<FlagEvent['type'], number>> = {
  FLAG_CAPTURED: 10,
  FLAG_TAKEN: 7,
  FLAG_RETURNED: 7,
  FLAG_DROPPED: 6,
  CHANGED_TEAM: 4,
  FREED: 3,
  FLAG_FOUND: 3,
  CAUGHT: 1,
};

export const highlights: Highlighting<FlagEvent> = {
  secondsBefore: 4,
  secondsAfter: 1.5,
  weigh: ({ type }) => WEIGHTS[type] ?? 0,
};
