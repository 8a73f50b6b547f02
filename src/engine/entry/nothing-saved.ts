import type { SavedLookup } from '../../platform/database/saved-lookup.js';
import { isId } from '../../platform/ids.js';
import { InvalidInput } from '../input/invalid-input.js';

/** The lookup of something that has no database. Its refusals call that thing `asker`. */
export function nothingSaved(asker: string): SavedLookup {
  const advice = 'Give it in place, or submit the match to the server that has it.';
  return {
    all: () => Promise.resolve([]),
    find(_table, id) {
      if (!isId(id)) return Promise.resolve(null);
      return Promise.reject(
        InvalidInput.at('', `${asker} opens no database, so it cannot look up ${id}. ${advice}`),
      );
    },
  };
}
