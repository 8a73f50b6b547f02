import type { Game } from '../engine/game.js';
import { battleBots } from './battle-bots/rules/index.js';
import { captureTheFlag } from './capture-the-flag/rules/index.js';
import { rpg } from './rpg/rules/index.js';
import { turboTag } from './turbo-tag/rules/index.js';

/** The rules of every game. Pure, so that threads, the CLI and a browser can all load it. */
export const GAMES: readonly Game[] = [rpg, battleBots, captureTheFlag, turboTag];

export const GAME_IDS: readonly string[] = GAMES.map(({ id }) => id);

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
