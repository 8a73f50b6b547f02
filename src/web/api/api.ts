import { createScrimmageClient, ScrimmageError, type Schemas } from '../../client/index.js';
import { linkToken, storedKey } from './credentials.js';

export { allItems, hasEnded, ScrimmageError, unwrap } from '../../client/index.js';
export type { Runs, Schemas } from '../../client/index.js';

/** The window gets this event when the server wants a key, or another one. */
export const KEY_NEEDED = 'scrimmage-key-needed';

/** The most items that a list gives at once. */
export const LARGEST_PAGE = 1000;

export const api = createScrimmageClient({ baseUrl: location.origin });

/** The fields that the API refused. Any other failure has none. */
export function faultsOf(error: unknown): Schemas['Fault'][] {
  return error instanceof ScrimmageError ? error.errors : [];
}

api.use({
  onRequest({ request }) {
    const credential = linkToken() ?? storedKey();
    if (credential !== null && !request.headers.has('Authorization')) {
      request.headers.set('Authorization', `Bearer ${credential}`);
    }
  },
  onResponse({ response }) {
    if (response.status === 401) dispatchEvent(new Event(KEY_NEEDED));
  },
});
