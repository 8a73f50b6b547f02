import { createScrimmageClient, ScrimmageError, type Schemas } from '../../client/index.js';
import { currentAuthorization } from './credentials.js';

export {
  allItems,
  followRun,
  followRunNews,
  hasEnded,
  ScrimmageError,
  unwrap,
} from '../../client/index.js';
export type { Runs, Schemas } from '../../client/index.js';

/** The most items that a list gives at once. */
export const LARGEST_PAGE = 1000;

export const api = createScrimmageClient({ baseUrl: location.origin });

/** Sends no credential, whatever this browser has stored. */
export const anonymousApi = createScrimmageClient({ baseUrl: location.origin });

/** The fields that the API refused. Any other failure has none. */
export function faultsOf(error: unknown): Schemas['Fault'][] {
  return error instanceof ScrimmageError ? error.errors : [];
}

api.use({
  onRequest({ request }) {
    const authorization = currentAuthorization();
    if (authorization !== null && !request.headers.has('Authorization')) {
      request.headers.set('Authorization', authorization);
    }
  },
});
