import type { Staging } from '../watch/stage/staging.js';
import { BATTLE_BOTS_STAGING } from './battle-bots/stage/staging.js';
import { CAPTURE_THE_FLAG_STAGING } from './capture-the-flag/stage/staging.js';
import type { GameId } from './games.js';
import { RPG_STAGING } from './rpg/stage/staging.js';
import { TURBO_TAG_STAGING } from './turbo-tag/stage/staging.js';

export const STAGES: Record<GameId, Staging> = {
  battleBots: BATTLE_BOTS_STAGING,
  rpg: RPG_STAGING,
  captureTheFlag: CAPTURE_THE_FLAG_STAGING,
  turboTag: TURBO_TAG_STAGING,
};
