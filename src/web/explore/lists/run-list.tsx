import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { api, hasEnded, unwrap, type Runs, type Schemas } from '../../api/api.js';
import { useLoad } from '../../api/hooks.js';
import { listUsers } from '../../api/users.js';
import { currentViewer } from '../../api/viewer.js';
import { Empty, Loaded } from '../../components/feedback.js';
import { useAddress } from '../../components/navigation.js';
import { PageLinks } from '../../components/page-links.js';
import { StatusBadge } from '../../components/run-controls.js';
import { Table, type Column } from '../../components/table.js';
import { dateAndTime } from '../../format.js';
import { useGames, type Games } from '../../games/games.js';
import { filtersIn, RunFilters } from './run-filters.js';

const PAGE_SIZE = 25;
const REFRESH_MILLISECONDS = 2000;

/** How one kind of run shows in a list. */
export interface RunListing<Kind extends keyof Runs> {
  kind: Kind;
  heading: string;
  /** The text of the link to its page. */
  title: (run: Runs[Kind], gameTitle: string) => ComponentChildren;
  /** Only asked of a completed run. */
  outcome: (result: NonNullable<Runs[Kind]['result']>, run: Runs[Kind]) => ComponentChildren;
}

/** Runs of one kind, newest first. The address holds the filters and the page. */
export function RunList<Kind extends keyof Runs>(listing: RunListing<Kind>): VNode {
  const kind: keyof Runs = listing.kind;
  const games = useGames();
  const { query: given } = useAddress();
  const query = { ...filtersIn(given), after: given.after, first: PAGE_SIZE };
  const page = useLoad(
    (signal) => unwrap(api.GET(`/v1/${kind}`, { params: { query }, signal })),
    [kind, query],
  );
  const users =
    useLoad(async (signal) => (currentViewer().mayManage ? listUsers(signal) : []), []).value ?? [];
  useEffect(() => {
    const isChanging = page.value?.items.some((run) => !hasEnded(run) && run.status !== 'PAUSED');
    const timer = isChanging ? setTimeout(page.reload, REFRESH_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [page.value]);
  return (
    <>
      <RunFilters kind={kind} users={users} />
      <Loaded from={page}>
        {({ items, nextCursor }) => (
          <>
            {items.length === 0 ? (
              <Empty>There are no {kind} to show.</Empty>
            ) : (
              <Table
                label={`Recent ${kind}`}
                columns={columnsOf(listing, games, users)}
                rows={items as Runs[Kind][]}
              />
            )}
            <PageLinks nextCursor={nextCursor} />
          </>
        )}
      </Loaded>
    </>
  );
}

function columnsOf<Kind extends keyof Runs>(
  listing: RunListing<Kind>,
  { titleOf }: Games,
  users: readonly Schemas['User'][],
): Column<Runs[Kind]>[] {
  const { kind, heading, title, outcome } = listing;
  const owner: Column<Runs[Kind]> = {
    heading: 'Owner',
    cell: ({ ownerId }) => <bdi>{users.find(({ id }) => id === ownerId)?.name}</bdi>,
  };
  return [
    { heading, cell: (run) => <a href={`/${kind}/${run.id}`}>{title(run, titleOf(run.game))}</a> },
    ...(users.length > 0 ? [owner] : []),
    { heading: 'Game', cell: (run) => titleOf(run.game), class: 'optional' },
    {
      heading: 'Result',
      cell: (run) => (run.result ? outcome(run.result, run) : <Unfinished run={run} />),
    },
    { heading: 'Submitted', cell: (run) => dateAndTime(run.createdAt), class: 'number optional' },
  ];
}

export function Unfinished({ run }: { run: Runs[keyof Runs] }): VNode {
  return (
    <span class="row">
      <StatusBadge status={run.status} />
      {!hasEnded(run) && <progress aria-label="Progress" value={run.progress} />}
    </span>
  );
}
