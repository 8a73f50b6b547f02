import { battleBotsEditor } from './battle-bots/editor.js';
import { captureTheFlagEditor } from './capture-the-flag/editor.js';
import type { GameEditor } from './editor.js';
import type { GameId } from './games.js';
import { rpgEditor } from './rpg/editor.js';
import { turboTagEditor } from './turbo-tag/editor.js';

const EDITORS: Record<GameId, unknown> = {
  battleBots: battleBotsEditor,
  rpg: rpgEditor,
  captureTheFlag: captureTheFlagEditor,
  turboTag: turboTagEditor,
};

/** Pages hand an editor only its own game's sides and kit, so they need not know those types. */
export function editorOf(game: GameId): GameEditor {
  return EDITORS[game] as GameEditor;
}
