import './stage.css';
import type { Staging } from '../../../watch/stage/staging.js';
import { Arena, ArenaLegend } from './arena.js';

export const BATTLE_BOTS_STAGING: Staging = {
  Stage: Arena,
  Details: ArenaLegend,
  keyTypes: ['SHOT', 'DESTROYED', 'DECISION'],
  isKey: (event) => event.type !== 'SHOT' || event.hit,
  scoreLabel: 'Health',
  reasons: { DESTROYED: 'Its rival blew up', TIME_LIMIT: 'Judged at the time limit' },
};
