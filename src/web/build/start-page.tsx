import type { ComponentChildren, VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { useAction } from '../api/hooks.js';
import { startMatch } from '../api/sides.js';
import { currentViewer } from '../api/viewer.js';
import { ErrorNote, Loaded } from '../components/feedback.js';
import { useOnward } from '../components/navigation.js';
import { Page } from '../components/page.js';
import { entryOf, useGames } from '../games/games.js';
import { startMatchesOf } from '../games/start-matches.js';
import './start.css';

const NEXT_STEPS = [
  [
    '/programs/new',
    'Write a program',
    'Play a side with your own JavaScript, TypeScript or Python.',
  ],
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

/** A user is shown its `leagues` first. */
export function StartPage({ leagues }: { leagues: ComponentChildren }): VNode {
  const { user } = currentViewer();
  const { ids, served } = useGames();
  return (
    <div class="start">
      <Page
        title={user ? `Welcome, ${user.name}` : 'Pick a game, and watch it play out'}
        lead="You choose the sides, and the server plays the match. Each one can be replayed and shared."
      >
        {user && (
          <>
            <h2>Your leagues</h2>
            {leagues}
            <h2>Practise</h2>
          </>
        )}
        <Loaded from={served}>
          {(games) => (
            <div class="start-grid">
              {ids.map((game) => (
                <GameCard key={game} game={games.find(({ id }) => id === game)!} />
              ))}
            </div>
          )}
        </Loaded>
        <h2>Go further</h2>
        <div class="next-steps">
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

function GameCard({ game: { id, title, description } }: { game: Schemas['Game'] }): VNode {
  const goOn = useOnward();
  const { run, isBusy, error } = useAction();
  const { entrant, cover } = entryOf(id);
  const watch = async (): Promise<void> => {
    const contests = startMatchesOf(id);
    goOn(await startMatch(id, contests[Math.floor(Math.random() * contests.length)]!));
  };
  return (
    <section class="card game-card" aria-label={title}>
      <img src={cover} alt="" width={320} height={200} />
      <h2>{title}</h2>
      <p class="muted">{description}</p>
      <ErrorNote error={error} />
      <button type="button" class="primary" aria-disabled={isBusy} onClick={() => run(watch)}>
        Watch a match
      </button>
      <a class="button" href={`/play?game=${id}`}>
        Build your {entrant}
      </a>
    </section>
  );
}
