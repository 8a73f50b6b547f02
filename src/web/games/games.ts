import type { Schemas } from '../api/api.js';

export type GameId = keyof Schemas['MatchGameInput'];

interface GameLabels {
  title: string;
  /** What one side is. */
  entrant: 'bot' | 'team';
}

/** Titles are here as well as in the API, which the visitor of a shared link may not ask. */
export const GAMES: Record<GameId, GameLabels> = {
  battleBots: { title: 'BattleBots', entrant: 'bot' },
  rpg: { title: 'RPG', entrant: 'team' },
  captureTheFlag: { title: 'Capture the Flag', entrant: 'team' },
  turboTag: { title: 'Turbo Tag', entrant: 'team' },
};

export const GAME_IDS = Object.keys(GAMES) as [GameId, ...GameId[]];

export function isGameId(id: string | undefined): id is GameId {
  return id !== undefined && Object.hasOwn(GAMES, id);
}

export function gameTitle(id: string): string {
  return isGameId(id) ? GAMES[id].title : id;
}
