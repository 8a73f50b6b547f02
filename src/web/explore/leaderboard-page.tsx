import type { VNode } from 'preact';
import { allItems, api, LARGEST_PAGE, type Schemas } from '../api/api.js';
import type { GameId } from '../api/catalogue.js';
import { useLoad } from '../api/hooks.js';
import { currentViewer } from '../api/viewer.js';
import { Empty, Loaded } from '../components/feedback.js';
import { ownerColumns } from '../components/owners.js';
import { Table, type Column } from '../components/table.js';
import { record } from '../format.js';
import { entryOf } from '../games/games.js';
import { GamePage } from '../workshop/game-page.js';
import './leaderboard.css';

type Entry = Schemas['LeaderboardEntry'];

export function LeaderboardPage(): VNode {
  return (
    <GamePage
      title="Leaderboards"
      lead={(game) =>
        currentViewer().user
          ? 'What you play yourself is never rated here. Your ratings are in your leagues.'
          : `Only matches between two saved ${entryOf(game).entrant}s, under the default rules and with no seed given, can be rated. An unrated match's page says why.`
      }
    >
      {(game) => <Leaderboard game={game} />}
    </GamePage>
  );
}

function Leaderboard({ game }: { game: GameId }): VNode {
  const board = useLoad(
    (signal) =>
      allItems((after) =>
        api.GET('/v1/leaderboards/{game}', {
          params: { path: { game }, query: { first: LARGEST_PAGE, after } },
          signal,
        }),
      ),
    [game],
  );
  return (
    <Loaded from={board}>
      {(entries) =>
        entries.length === 0 ? (
          <Empty>
            {currentViewer().user ? (
              'Nobody is rated yet.'
            ) : entryOf(game).editor.store ? (
              <>
                Nobody is rated yet. <a href={`/tournaments/new?game=${game}`}>Hold a tournament</a>{' '}
                to change that.
              </>
            ) : (
              'Nobody is rated, as this game has no saved sides.'
            )}
          </Empty>
        ) : (
          <>
            {[...new Set(entries.map(({ division }) => division))].map((division) => (
              <Division
                key={division}
                game={game}
                entries={entries.filter((entry) => entry.division === division)}
              />
            ))}
            <p class="muted">
              The average rating is 1500, and a lead of 400 means odds of 10 to 1. Where two
              intervals overlap widely, more matches could well change the order.
            </p>
          </>
        )
      }
    </Loaded>
  );
}

function Division({ game, entries }: { game: GameId; entries: Entry[] }): VNode {
  const { division } = entries[0]!;
  return (
    <>
      {division && <h2>{division}</h2>}
      <Table
        label={division ? `Leaderboard, ${division}` : 'Leaderboard'}
        columns={columnsFor(game, entries)}
        rows={entries}
      />
    </>
  );
}

function columnsFor(game: GameId, entries: Entry[]): Column<Entry>[] {
  const lowest = Math.min(...entries.map(({ rating }) => rating.low));
  const highest = Math.max(...entries.map(({ rating }) => rating.high));
  const place = (rating: number): string => `${((rating - lowest) / (highest - lowest)) * 100}%`;
  return [
    { heading: 'Rank', cell: ({ rank }) => rank, class: 'number' },
    {
      heading: 'Entrant',
      cell: ({ id, name }) => (
        <a class="ranked-name" href={`/matches?game=${game}&entrant=${id}`}>
          <bdi>{name}</bdi>
        </a>
      ),
    },
    ...ownerColumns(entries),
    {
      heading: 'Rating',
      cell: ({ rating: { estimate, high } }) => (
        <>
          {Math.round(estimate)}{' '}
          <span class="rating-margin muted">± {Math.round(high - estimate)}</span>
        </>
      ),
      class: 'number',
    },
    {
      heading: '95% interval',
      cell: ({ rating: { low, estimate, high } }) => (
        <svg
          class="rating-interval"
          role="img"
          aria-label={`${Math.round(low)} to ${Math.round(high)}`}
        >
          <line x1={place(low)} x2={place(high)} y1="50%" y2="50%" />
          <circle cx={place(estimate)} cy="50%" r="5" />
        </svg>
      ),
      class: 'optional',
    },
    {
      heading: 'Rated won–lost–drawn',
      cell: (entry) => record(entry.ratedRecord),
      class: 'number',
    },
    { heading: 'All matches', cell: (entry) => record(entry.record), class: 'number' },
  ];
}
