import type { GameId } from '../games/games.js';
import { allItems, api, type Schemas } from './api.js';
import { useLoad, type Loading } from './hooks.js';

/** A game's rules, roles, tactics and classes. The token of a link cannot read them. */
export function useCatalogue(game: GameId): Loading<Schemas['Game']> {
  return useLoad(
    async (signal) => {
      const games = await allItems((after) =>
        api.GET('/v1/games', { params: { query: { after } }, signal }),
      );
      const found = games.find(({ id }) => id === game);
      if (!found) throw new Error(`This server has no game called ${game}.`);
      return found;
    },
    [game],
  );
}
