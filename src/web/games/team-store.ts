import { api, unwrap, type Schemas } from '../api/api.js';
import type { Store } from './editor.js';
import type { SideInput } from './side-input.js';

/** The teams of every game are saved alike. */
export function teamStore<Game extends keyof Schemas['TeamRoster']>(
  game: Game,
): Store<SideInput<Game>> {
  return {
    path: `game.${game}`,
    sideOf(saved) {
      const { name, color, roster } = saved as Schemas['Team'];
      return { name, color, ...roster[game] };
    },
    save({ name, color, ...roster }, id) {
      const body = { name: name ?? '', color, game: { [game]: roster } };
      return unwrap(
        id === undefined
          ? api.POST('/v1/teams', { body })
          : api.PATCH('/v1/teams/{id}', { params: { path: { id } }, body }),
      );
    },
  };
}
