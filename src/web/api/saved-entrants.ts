import { GAMES, type GameId } from '../games/games.js';
import { allItems, api, ScrimmageError, type Schemas } from './api.js';
import { useLoad, type Loading } from './hooks.js';

export type SavedEntrant = Schemas['Bot'] | Schemas['Team'];

const PAGE_SIZE = 1000;

/** A game's saved bots or teams, by name. */
export function useSavedEntrants(game: GameId): Loading<SavedEntrant[]> {
  return useLoad(
    async (signal) => {
      try {
        return (await listEntrants(game, signal)).sort((a, b) => a.name.localeCompare(b.name));
      } catch (error) {
        // A key that may only submit sees nothing saved, and can still play.
        if (error instanceof ScrimmageError && error.code === 'FORBIDDEN') return [];
        throw error;
      }
    },
    [game],
  );
}

function listEntrants(game: GameId, signal: AbortSignal): Promise<SavedEntrant[]> {
  const first = PAGE_SIZE;
  return GAMES[game].entrant === 'bot'
    ? allItems((after) => api.GET('/v1/bots', { params: { query: { first, after } }, signal }))
    : allItems((after) =>
        api.GET('/v1/teams', { params: { query: { game, first, after } }, signal }),
      );
}
