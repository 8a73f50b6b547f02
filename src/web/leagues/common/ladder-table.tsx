import type { VNode } from 'preact';
import type { Standing } from '../../api/leagues.js';
import { currentViewer } from '../../api/viewer.js';
import { Empty } from '../../components/feedback.js';
import { Table, type Column } from '../../components/table.js';
import { count, counted, record } from '../../format.js';
import { addressIn, type LeagueView } from './league-view.js';

const whole = (value: number): string => String(Math.round(value));

export function Rating({ of: { estimate, low, high } }: { of: Standing['rating'] }): VNode {
  return (
    <span class="rating">
      <strong>{whole(estimate)}</strong>{' '}
      <span class="muted">{`(${whole(low)} to ${whole(high)})`}</span>
    </span>
  );
}

interface LadderTableProps {
  view: LeagueView;
  /** A last column, for what the viewer can do about each member. */
  extra?: Column<Standing>;
}

export function LadderTable({ view, extra }: LadderTableProps): VNode {
  const { league, standings } = view;
  const ownId = currentViewer().user?.id;
  const columns: Column<Standing>[] = [
    { heading: 'Rank', cell: ({ rank, isTied }) => `${isTied ? '=' : ''}${rank}`, class: 'number' },
    {
      heading: 'Name',
      cell: ({ user, displayName }) => (
        <>
          <bdi>{displayName}</bdi> {user.id === ownId && <span class="badge running">You</span>}
        </>
      ),
    },
    { heading: 'Entry', cell: ({ entryName }) => <bdi>{entryName}</bdi>, class: 'optional' },
    {
      heading: 'Rating',
      cell: ({ rating }) => <Rating of={rating} />,
      class: 'number',
    },
    {
      heading: 'Won–lost–drawn',
      cell: (standing) => (
        <a href={addressIn(league, `matches?user=${standing.user.id}`)}>
          {record(standing.record)}
        </a>
      ),
      // A phone has room for one or the other.
      class: extra ? 'number optional' : 'number',
    },
  ];
  return (
    <section class="stack" aria-label="Standings">
      <div class="row spread">
        <h2>Standings</h2>
        <p class="muted" role="status">
          {league.pendingMatches > 0
            ? `Still settling: ${counted(league.pendingMatches, 'match', 'matches')} to play`
            : standings.length > 1 && `Settled, with ${count(standings.length)} entries`}
        </p>
      </div>
      {standings.length === 0 ? (
        <Empty>Nobody has entered yet.</Empty>
      ) : (
        <>
          <Table
            label="Standings"
            columns={extra ? [...columns, extra] : columns}
            rows={standings}
          />
          <p class="muted">
            The average rating is 1500. In brackets is its 95% interval: where two overlap much, the
            order could be luck.
          </p>
        </>
      )}
    </section>
  );
}
