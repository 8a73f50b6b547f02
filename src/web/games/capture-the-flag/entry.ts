import type { Schemas } from '../../api/api.js';
import type { SideOf } from '../../api/sides.js';
import type { GameEntry } from '../game-entry.js';
import { teamSizeStudy } from '../team-size-study.js';
import cover from './cover.svg';
import { captureTheFlagEditor } from './editor.js';
import { FlagDetails } from './stage/details.js';
import { FlagField } from './stage/field.js';
import { jumpingFlags } from './stage/teleports.js';
import './stage/stage.css';

export const captureTheFlag: GameEntry<
  'captureTheFlag',
  SideOf<'captureTheFlag'>,
  Schemas['Game']
> = {
  title: 'Capture the Flag',
  entrant: 'team',
  cover,
  editor: captureTheFlagEditor,
  playbook: 'VETERAN',
  staging: {
    Stage: FlagField,
    Details: FlagDetails,
    keyTypes: ['FLAG_TAKEN', 'FLAG_DROPPED', 'FLAG_RETURNED', 'FLAG_CAPTURED', 'CHANGED_TEAM'],
    minorTypes: ['TIRED', 'JAILED'],
    scoreLabel: 'Captures',
    teleports: jumpingFlags,
  },
  practice: { lineup: { size: 6 }, about: 'six standard players' },
  study: teamSizeStudy,
};
