import { GAMES, type GameId } from '../games/games.js';
import { allItems, api, LARGEST_PAGE, ScrimmageError, type Schemas } from './api.js';
import { useLoad, type Loading } from './hooks.js';

export type SavedEntrant = Schemas['Bot'] | Schemas['Team'];

/** A game's saved bots or teams, by name. */
export function useSavedEntrants(game: GameId): Loading<SavedEntrant[]> {
  return useLoad(async (signal) => byName(listEntrants(game, signal)), [game]);
}

/** Sorts a list of saved things. A key that may only submit sees none, and can still play. */
export async function byName<Saved extends { name: string }>(
  list: Promise<Saved[]>,
): Promise<Saved[]> {
  try {
    return sorted(await list);
  } catch (error) {
    if (error instanceof ScrimmageError && error.code === 'FORBIDDEN') return [];
    throw error;
  }
}

/** For a page that has nothing else to show, and so must not take a refusal for an empty list. */
export function useEntrantsOrRefusal(game: GameId): Loading<SavedEntrant[]> {
  return useLoad(async (signal) => sorted(await listEntrants(game, signal)), [game]);
}

function sorted<Saved extends { name: string }>(list: Saved[]): Saved[] {
  // As people count: Team 2 comes before Team 10.
  return list.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

function listEntrants(game: GameId, signal: AbortSignal): Promise<SavedEntrant[]> {
  const first = LARGEST_PAGE;
  return GAMES[game].entrant === 'bot'
    ? allItems((after) => api.GET('/v1/bots', { params: { query: { first, after } }, signal }))
    : allItems((after) =>
        api.GET('/v1/teams', { params: { query: { game, first, after } }, signal }),
      );
}
