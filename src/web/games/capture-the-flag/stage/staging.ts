import './stage.css';
import type { Staging } from '../../../watch/stage/staging.js';
import { FlagDetails } from './details.js';
import { FlagField } from './field.js';
import { jumpingFlags } from './teleports.js';

export const CAPTURE_THE_FLAG_STAGING: Staging = {
  Stage: FlagField,
  Details: FlagDetails,
  keyTypes: ['FLAG_TAKEN', 'FLAG_DROPPED', 'FLAG_RETURNED', 'FLAG_CAPTURED', 'CHANGED_TEAM'],
  minorTypes: ['TIRED', 'JAILED'],
  scoreLabel: 'Captures',
  teleports: jumpingFlags,
};
