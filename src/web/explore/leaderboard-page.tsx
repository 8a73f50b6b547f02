import type { VNode } from 'preact';
import { allItems, api, LARGEST_PAGE, type Schemas } from '../api/api.js';
import type { GameId } from '../api/catalogue.js';
import { useLoad } from '../api/hooks.js';
import { Empty, Loaded } from '../components/feedback.js';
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
        `A match is rated when two saved ${entryOf(game).entrant}s meet under the default rules, with no seed given.`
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
            {entryOf(game).editor.store ? (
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
            <Table label="Leaderboard" columns={columnsFor(game, entries)} rows={entries} />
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

function columnsFor(game: GameId, entries: Entry[]): Column<Entry>[] {
  const lowest = Math.min(...entries.map(({ rating }) => rating.low));
  const highest = Math.max(...entries.map(({ rating }) => rating.high));
  const place = (rating: number): string => `${((rating - lowest) / (highest - lowest)) * 100}%`;
  return [
    { heading: 'Rank', cell: ({ rank }) => rank, class: 'number' },
    {
      heading: 'Entrant',
      cell: ({ id, name }) => (
        <a href={`/matches?game=${game}&entrant=${id}`}>
          <bdi>{name}</bdi>
        </a>
      ),
    },
    {
      heading: 'Rating',
      cell: ({ rating: { estimate, high } }) => (
        <>
          {Math.round(estimate)} <span class="muted">± {Math.round(high - estimate)}</span>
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
      class: 'number optional',
    },
    { heading: 'All matches', cell: (entry) => record(entry.record), class: 'number optional' },
  ];
}
