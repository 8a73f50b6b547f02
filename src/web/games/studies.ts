import { battleBotsStudy } from './battle-bots/search.js';
import type { GameStudy } from './game-study.js';
import type { GameId } from './games.js';
import { rpgStudy } from './rpg/search.js';
import { teamSizeStudy } from './team-size-search.js';

export const GAME_STUDIES: Record<GameId, GameStudy> = {
  battleBots: battleBotsStudy,
  // Pages hand a game only its own kit.
  rpg: rpgStudy as GameStudy,
  captureTheFlag: teamSizeStudy,
  turboTag: teamSizeStudy,
};
