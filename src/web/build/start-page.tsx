import './start.css';
import type { VNode } from 'preact';
import { listGames } from '../api/catalogue.js';
import { useAction, useLoad } from '../api/hooks.js';
import { startMatch } from '../api/sides.js';
import { ErrorNote, Loaded } from '../components/feedback.js';
import { useOnward } from '../components/onward.js';
import { Page } from '../components/page.js';
import { editorOf } from '../games/editors.js';
import { GAME_IDS, GAMES, type GameId } from '../games/games.js';

const NEXT_STEPS = [
  [
    '/experiments/new',
    'Measure the odds',
    'Play one match-up thousands of times, and see who really has the edge.',
  ],
  [
    '/searches/new',
    'Find the best build',
    'Search for the strongest team or bot that a budget can buy.',
  ],
  ['/tournaments/new', 'Hold a tournament', 'Enter everyone for a knockout or a round robin.'],
  ['/graphql', 'Use the API', 'All that these pages do, your own code can do, by GraphQL or REST.'],
] as const;

export function StartPage(): VNode {
  const games = useLoad(listGames, []);
  return (
    <div class="start">
      <Page
        title="Pick a game, and watch it play out"
        lead="You choose the sides, and the server plays the match. Each one can be replayed and shared."
      >
        <Loaded from={games}>
          {(entries) => (
            <div class="start-grid">
              {GAME_IDS.map((game) => (
                <GameCard
                  key={game}
                  game={game}
                  description={entries.find(({ id }) => id === game)?.description}
                />
              ))}
            </div>
          )}
        </Loaded>
        <h2>Go further</h2>
        <div class="start-grid">
          {NEXT_STEPS.map(([href, title, text]) => (
            <a key={href} class="card next-step" href={href}>
              <strong>{title}</strong> <span class="muted">{text}</span>
            </a>
          ))}
        </div>
      </Page>
    </div>
  );
}

function GameCard({ game, description }: { game: GameId; description?: string }): VNode {
  const goOn = useOnward();
  const { run, isBusy, error } = useAction();
  const { title, entrant } = GAMES[game];
  const { cover, openingRules: rules = {} } = editorOf(game);
  const watch = async (): Promise<void> =>
    goOn(await startMatch(game, { home: { random: true }, away: { random: true }, rules }));
  return (
    <section class="card game-card" aria-label={title}>
      <img src={cover} alt="" width={320} height={200} />
      <h2>{title}</h2>
      <p class="muted">{description}</p>
      <ErrorNote error={error} />
      <button type="button" class="primary" aria-disabled={isBusy} onClick={() => run(watch)}>
        Watch a match
      </button>
      <a class="button" href={`/play?game=${game}`}>
        Build your {entrant}
      </a>
    </section>
  );
}
