import { useLocation } from 'preact-iso';
import { GAME_IDS, GAMES, type GameId } from '../../games/games.js';

/** Bots or teams. The same pages serve both. */
export interface Kind {
  noun: 'bot' | 'team';
  /** In the arena's addresses and the API's routes. */
  plural: 'bots' | 'teams';
  games: GameId[];
}

export function kindOf(game: GameId): Kind {
  const noun = GAMES[game].entrant;
  return { noun, plural: `${noun}s`, games: GAME_IDS.filter((id) => GAMES[id].entrant === noun) };
}

/** The kind that the address begins with. */
export function useKind(): Kind {
  const { path } = useLocation();
  return GAME_IDS.map(kindOf).find(({ plural }) => path.startsWith(`/${plural}`))!;
}

/** The address of a game's list, or of a page under it, such as `/new`. */
export function addressFor(game: GameId, page = ''): string {
  const { plural, games } = kindOf(game);
  return `/${plural}${page}${games.length > 1 ? `?game=${game}` : ''}`;
}
