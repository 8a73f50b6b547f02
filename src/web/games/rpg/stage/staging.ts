import './stage.css';
import type { Staging } from '../../../watch/stage/staging.js';
import { Battlefield } from './battlefield.js';
import { BattleDetails } from './details.js';

export const RPG_STAGING: Staging = {
  Stage: Battlefield,
  Details: BattleDetails,
  keyTypes: ['DEATH', 'RAISE', 'KABOOM', 'BERSERK'],
  scoreLabel: 'Hit points',
  nameTick: (tick) => `Turn ${tick}`,
};
