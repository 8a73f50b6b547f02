import type { Schemas } from '../api/api.js';
import { loadCatalogue, type GameId } from '../api/catalogue.js';
import { useLoad, type Loading } from '../api/hooks.js';
import { mayPlay } from '../api/ownership.js';
import { byName, type SavedEntrant } from '../api/saved-entrants.js';
import type { Rules } from '../api/sides.js';
import type { GameEditor } from '../editor/game-editor.js';
import { entryOf } from '../games/games.js';

/** A game's editor, with all that it needs from the server. */
export interface Workshop {
  game: GameId;
  editor: GameEditor;
  catalogue: Schemas['Game'];
  kit: unknown;
}

export function useWorkshop(game: GameId): Loading<Workshop> {
  return useLoad(
    async (signal) => {
      const editor = entryOf(game).editor;
      const catalogue = await loadCatalogue(game);
      return { game, editor, catalogue, kit: await editor.loadKit(catalogue, signal) };
    },
    [game],
  );
}

/** A game's saved bots or teams that the viewer may play, by name. */
export function useSavedEntrants(game: GameId): Loading<SavedEntrant[]> {
  const { store } = entryOf(game).editor;
  return useLoad(
    async (signal) => (store ? (await byName(store.list(signal))).filter(mayPlay) : []),
    [game],
  );
}

export function withDefaults({ catalogue }: Workshop, rules: Rules = {}): Rules {
  const defaults: Rules = {};
  for (const { name, default: value } of catalogue.rules) {
    if (typeof value === 'number' || typeof value === 'boolean') defaults[name] = value;
  }
  return { ...defaults, ...rules };
}
