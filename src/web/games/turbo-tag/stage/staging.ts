import './stage.css';
import type { Frame } from '../../../watch/replay/types.js';
import { entityIn, valueOf } from '../../../watch/stage/reading.js';
import type { Staging } from '../../../watch/stage/staging.js';
import { TagDetails } from './details.js';
import { TagField } from './field.js';

export const TURBO_TAG_STAGING: Staging = {
  Stage: TagField,
  Details: TagDetails,
  keyTypes: ['GOAL', 'HALF_ENDED'],
  minorTypes: ['PASS', 'PASS_CAUGHT', 'PICKUP', 'TAG_MISSED', 'TURNOVER'],
  scoreLabel: 'Points',
  period: (frame) => (halfOf(frame) === 1 ? 'First half' : 'Second half'),
  teleports: (before, after) =>
    halfOf(before) === halfOf(after) ? [] : before.entities.map(({ id }) => id),
};

function halfOf(frame: Frame): number {
  return valueOf(entityIn(frame, 'ball'), 'half');
}
