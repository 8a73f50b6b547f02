import type { Schemas } from '../../api/api.js';
import type { SideOf } from '../../api/sides.js';
import type { Frame } from '../../stage/moment.js';
import { entityIn, valueOf } from '../../stage/reading.js';
import type { GameEntry } from '../game-entry.js';
import { teamSizeStudy } from '../team-size-study.js';
import cover from './cover.svg';
import { turboTagEditor } from './editor.js';
import { TagDetails } from './stage/details.js';
import { TagField } from './stage/field.js';
import './stage/stage.css';

export const turboTag: GameEntry<'turboTag', SideOf<'turboTag'>, Schemas['Game']> = {
  title: 'Turbo Tag',
  entrant: 'team',
  cover,
  editor: turboTagEditor,
  playbook: 'VETERAN',
  staging: {
    Stage: TagField,
    Details: TagDetails,
    keyTypes: ['GOAL', 'HALF_ENDED'],
    minorTypes: ['PASS', 'PASS_CAUGHT', 'PICKUP', 'TAG_MISSED', 'TURNOVER'],
    scoreLabel: 'Points',
    period: (frame) => (halfOf(frame) === 1 ? 'First half' : 'Second half'),
    teleports: (before, after) =>
      halfOf(before) === halfOf(after) ? [] : before.entities.map(({ id }) => id),
  },
  practice: { lineup: { size: 5 }, about: 'five standard players', fewerMatches: 40 },
  study: teamSizeStudy,
};

function halfOf(frame: Frame): number {
  return valueOf(entityIn(frame, 'ball'), 'half');
}
