import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useLocation } from 'preact-iso';
import type { GameId } from '../api/catalogue.js';
import { Loaded } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { useGames } from '../games/games.js';
import { useWorkshop, type Workshop } from './workshop.js';

interface GamePageProps {
  title: string;
  lead?: string | ((game: GameId) => string);
  /** The games on offer, if not all of the server's. */
  games?: readonly GameId[];
  children: (game: GameId) => ComponentChildren;
}

/** The game that the address names as `?game=`, or else the first of these. */
export function useChosenGame(games: readonly GameId[]): GameId {
  const { game } = useLocation().query;
  return games.find((id) => id === game) ?? games[0]!;
}

/** Links to this page for each game, if there is a choice. */
export function GameTabs({
  games,
  chosen,
}: {
  games: readonly GameId[];
  chosen?: GameId;
}): VNode | null {
  const { path } = useLocation();
  const { titleOf } = useGames();
  if (games.length < 2) return null;
  return (
    <nav class="tabs" aria-label="Game">
      {games.map((game) => (
        <a key={game} href={`${path}?game=${game}`} aria-current={game === chosen && 'page'}>
          {titleOf(game)}
        </a>
      ))}
    </nav>
  );
}

/** A page about one game, with a tab for each. */
export function GamePage({ title, lead, games, children }: GamePageProps): VNode {
  const { query } = useLocation();
  const { ids, served } = useGames();
  const game = useChosenGame(games ?? ids);
  // Only the server can tell whether a game with no entry exists.
  const isSure = game === (query.game ?? game) || served.value !== undefined;
  return (
    <Page title={title} lead={typeof lead === 'function' ? isSure && lead(game) : lead}>
      <GameTabs games={games ?? ids} chosen={isSure ? game : undefined} />
      {isSure ? children(game) : <Loaded from={served}>{() => null}</Loaded>}
    </Page>
  );
}

/** Shows its child once the game's editor has all that it needs, and afresh for each game. */
export function InWorkshop({
  game,
  children,
}: {
  game: GameId;
  children: (workshop: Workshop) => ComponentChildren;
}): VNode {
  return (
    <Loaded key={game} from={useWorkshop(game)}>
      {children}
    </Loaded>
  );
}

/** A new form for the chosen game. */
export function WorkshopPage({
  GameForm,
  ...page
}: Omit<GamePageProps, 'children'> & {
  GameForm: FunctionComponent<{ workshop: Workshop }>;
}): VNode {
  return (
    <GamePage {...page}>
      {(game) => (
        <InWorkshop game={game}>{(workshop) => <GameForm workshop={workshop} />}</InWorkshop>
      )}
    </GamePage>
  );
}
