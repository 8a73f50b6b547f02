import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { GAME_IDS, GAMES, isGameId, type GameId } from '../games/games.js';

/** The game that the address names as `?game=`, or else the first of these. */
export function useChosenGame(games: readonly GameId[] = GAME_IDS): GameId {
  const { game } = useLocation().query;
  return isGameId(game) && games.includes(game) ? game : games[0]!;
}

/** Links to this page for each game. */
export function GameTabs({ games = GAME_IDS }: { games?: readonly GameId[] }): VNode {
  const { path } = useLocation();
  const chosen = useChosenGame(games);
  return (
    <nav class="tabs" aria-label="Game">
      {games.map((game) => (
        <a key={game} href={`${path}?game=${game}`} aria-current={game === chosen && 'page'}>
          {GAMES[game].title}
        </a>
      ))}
    </nav>
  );
}
