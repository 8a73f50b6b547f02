import type { GameId } from '../games/games.js';
import { allItems, api, type Schemas } from './api.js';
import { useLoad, type Loading } from './hooks.js';

/** A game's rules, roles, tactics and classes. The token of a link cannot read them. */
export function useCatalogue(game: GameId): Loading<Schemas['Game']> {
  return useLoad((signal) => loadCatalogue(game, signal), [game]);
}

export async function loadCatalogue(game: GameId, signal: AbortSignal): Promise<Schemas['Game']> {
  const found = (await listGames(signal)).find(({ id }) => id === game);
  if (!found) throw new Error(`This server has no game called ${game}.`);
  return found;
}

export function listGames(signal: AbortSignal): Promise<Schemas['Game'][]> {
  return allItems((after) => api.GET('/v1/games', { params: { query: { after } }, signal }));
}
