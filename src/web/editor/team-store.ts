import { allItems, api, LARGEST_PAGE, unwrap, type Schemas } from '../api/api.js';
import { readableOnly } from '../api/ownership.js';
import { unlessEdited } from '../api/saved-entrants.js';
import type { SideOf } from '../api/sides.js';
import type { Store } from './game-editor.js';

/** The teams of every game are saved alike. */
export function teamStore<Game extends keyof Schemas['TeamRoster']>(
  game: Game,
  sampleFile: string,
): Store<SideOf<Game>> {
  return {
    path: `game.${game}`,
    sampleFile,
    list: (signal) =>
      allItems((after) =>
        api.GET('/v1/teams', {
          params: { query: { ...readableOnly(), game, first: LARGEST_PAGE, after } },
          signal,
        }),
      ),
    sideOf(saved) {
      const { name, color, programId, playbook, roster } = saved as Schemas['Team'];
      return { name, color, programId, playbook, ...roster[game] };
    },
    save({ name, color = null, programId, playbook = null, ...roster }, over) {
      const body = { name: name ?? '', color, programId, playbook, game: { [game]: roster } };
      return unwrap(
        over
          ? api.PATCH('/v1/teams/{id}', { params: unlessEdited(over), body })
          : api.POST('/v1/teams', { body }),
      );
    },
  };
}
