import { allItems, api, LARGEST_PAGE, type Schemas } from './api.js';
import { sortedByName } from './saved-entrants.js';

/** By name. It needs `MANAGE`. */
export async function listUsers(signal: AbortSignal): Promise<Schemas['User'][]> {
  return sortedByName(
    await allItems((after) =>
      api.GET('/v1/users', { params: { query: { first: LARGEST_PAGE, after } }, signal }),
    ),
  );
}
