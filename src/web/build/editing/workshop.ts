import type { Schemas } from '../../api/api.js';
import { loadCatalogue } from '../../api/catalogue.js';
import { useLoad, type Loading } from '../../api/hooks.js';
import type { Rules } from '../../components/rules-editor.js';
import type { GameEditor } from '../../games/editor.js';
import { editorOf } from '../../games/editors.js';
import type { GameId } from '../../games/games.js';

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
      const editor = editorOf(game);
      const catalogue = await loadCatalogue(game, signal);
      return { game, editor, catalogue, kit: await editor.loadKit(catalogue, signal) };
    },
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
