import type { VNode } from 'preact';
import { allItems, api, LARGEST_PAGE, type Schemas } from '../../api/api.js';
import type { Loading } from '../../api/hooks.js';
import type { League } from '../../api/leagues.js';
import { currentViewer } from '../../api/viewer.js';
import { Empty, Loaded } from '../../components/feedback.js';
import { Table, type Column } from '../../components/table.js';
import { counted, dateAndTime } from '../../format.js';
import { refusalText } from '../common/entry-history.js';
import { addressIn, useLeagueLoad, type LeagueView } from '../common/league-view.js';
import { turnout } from '../common/league-terms.js';
import { ClassList } from './class-list.js';
import { JoinCard } from './join-code.js';

export type Member = Schemas['LeagueMember'];

/** By name. */
export function useMembers(view: LeagueView): Loading<Member[]> {
  return useLeagueLoad(view, async (signal) => {
    const members = await allItems((after) =>
      api.GET('/v1/leagues/{id}/members', {
        params: { path: { id: view.league.id }, query: { first: LARGEST_PAGE, after } },
        signal,
      }),
    );
    return members.sort((a, b) =>
      a.displayName.localeCompare(b.displayName, undefined, { numeric: true }),
    );
  });
}

/** How students get in, and how each is doing. */
export function ClassTab({ view }: { view: LeagueView }): VNode {
  const { league } = view;
  const members = useMembers(view);
  return (
    <>
      {currentViewer().mayManage && (
        <div class="columns">
          <JoinCard view={view} />
          <ClassList view={view} />
        </div>
      )}
      <section class="stack" aria-label="Members">
        <div class="row spread">
          <h2>Members</h2>
          <p class="muted">{league.memberCount > 0 && turnout(league)}</p>
        </div>
        <Loaded from={members}>
          {(rows) =>
            rows.length === 0 ? (
              <Empty>Nobody has joined yet.</Empty>
            ) : (
              <>
                <Table label="Members" columns={columnsOf(league)} rows={rows} />
                <p class="muted">A name leads to that member’s entries, code and sign-in link.</p>
              </>
            )
          }
        </Loaded>
      </section>
    </>
  );
}

function columnsOf(league: League): Column<Member>[] {
  return [
    {
      heading: 'Name',
      cell: ({ user, displayName }) => (
        <a href={addressIn(league, `member?user=${user.id}`)}>
          <bdi>{displayName}</bdi>
        </a>
      ),
    },
    { heading: 'ID', cell: ({ externalId }) => <bdi>{externalId}</bdi>, class: 'optional' },
    {
      heading: 'Entry',
      cell: ({ entry }) =>
        entry ? (
          <>
            {entry.revision}: <bdi>{entry.name}</bdi>
          </>
        ) : (
          <span class="badge">Not entered</span>
        ),
    },
    {
      heading: 'Entered',
      cell: ({ entry }) => entry && dateAndTime(entry.createdAt),
      class: 'number optional',
    },
    { heading: 'Trouble', cell: (member) => <Trouble member={member} /> },
  ];
}

/** What a teacher would want to help with. */
export function Trouble({ member }: { member: Member }): VNode {
  const { lastRefusal, forfeits, lastForfeitMatchId } = member;
  return (
    <>
      {lastRefusal && (
        <p>
          <strong class="lost">Last try refused.</strong> {refusalText(lastRefusal)}
        </p>
      )}
      {forfeits > 0 && (
        <p>
          <strong class="lost">Program failed</strong> in {counted(forfeits, 'match', 'matches')}.{' '}
          {lastForfeitMatchId && <a href={`/matches/${lastForfeitMatchId}`}>See one</a>}
        </p>
      )}
    </>
  );
}
