import { useLocation } from 'preact-iso';
import { api, unwrap } from '../../api/api.js';
import type { GameId } from '../../api/catalogue.js';
import type { SavedEntrant } from '../../api/saved-entrants.js';
import type { Store } from '../../editor/game-editor.js';
import { entryOf, OWN_GAMES } from '../../games/games.js';

/** Bots or teams. The same pages serve both. */
export interface Kind {
  noun: 'bot' | 'team';
  /** In the arena's addresses and the API's routes. */
  plural: 'bots' | 'teams';
  games: GameId[];
}

const KINDS = (['bot', 'team'] as const).map((noun): Kind => ({
  noun,
  plural: `${noun}s`,
  games: OWN_GAMES.filter((id) => entryOf(id).entrant === noun && entryOf(id).editor.store),
}));

export function kindOf(game: GameId): Kind {
  return KINDS[entryOf(game).entrant === 'bot' ? 0 : 1]!;
}

/** The game must be one of a kind's. */
export function storeOf(game: GameId): Store {
  return entryOf(game).editor.store!;
}

export function readSaved(
  plural: Kind['plural'],
  id: string,
  signal?: AbortSignal,
): Promise<SavedEntrant> {
  return unwrap<SavedEntrant>(api.GET(`/v1/${plural}/{id}`, { params: { path: { id } }, signal }));
}

/** The kind that the address begins with. */
export function useKind(): Kind {
  const { path } = useLocation();
  return KINDS.find(({ plural }) => path.startsWith(`/${plural}`))!;
}

/** The address of a game's list, or of a page under it, such as `/new`. */
export function addressFor(game: GameId, page = ''): string {
  const { plural, games } = kindOf(game);
  return `/${plural}${page}${games.length > 1 ? `?game=${game}` : ''}`;
}
