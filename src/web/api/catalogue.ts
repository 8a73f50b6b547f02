import { allItems, api, type Schemas } from './api.js';

/** Such as `rpg`. A server may have games that the client's types do not. */
export type GameId = string;

/** A server's games never change while it runs, so one answer serves every page. */
let games: Promise<Schemas['Game'][]> | undefined;

/** Each game with its rules, roles, tactics and classes. The token of a link cannot read them. */
export function listGames(): Promise<Schemas['Game'][]> {
  games ??= allItems((after) => api.GET('/v1/games', { params: { query: { after } } })).catch(
    (error: unknown) => {
      games = undefined;
      throw error;
    },
  );
  return games;
}

export async function loadCatalogue(game: GameId): Promise<Schemas['Game']> {
  const found = (await listGames()).find(({ id }) => id === game);
  if (!found) throw new Error(`This server has no game called ${game}.`);
  return found;
}
