import './leaderboard.css';
import type { VNode } from 'preact';
import { allItems, api, LARGEST_PAGE, type Schemas } from '../api/api.js';
import { useLoad } from '../api/hooks.js';
import { Empty, Loaded } from '../components/feedback.js';
import { GameTabs, useChosenGame } from '../components/game-tabs.js';
import { Page } from '../components/page.js';
import { Table, type Column } from '../components/table.js';
import { record } from '../format.js';
import { GAMES, type GameId } from '../games/games.js';

type Entry = Schemas['LeaderboardEntry'];

export function LeaderboardPage(): VNode {
  const game = useChosenGame();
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
    <Page
      title="Leaderboards"
      lead={`A match is rated when two saved ${GAMES[game].entrant}s meet under the default rules, with no seed given.`}
    >
      <GameTabs />
      <Loaded from={board}>
        {(entries) =>
          entries.length === 0 ? (
            <Empty>
              Nobody is rated yet. <a href={`/tournaments/new?game=${game}`}>Hold a tournament</a>{' '}
              to change that.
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
    </Page>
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
