import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { allItems, api, type Schemas } from '../../api/api.js';
import { withLinkToken } from '../../api/credentials.js';
import { useLoad, useReloadOn } from '../../api/hooks.js';
import { Loaded } from '../../components/feedback.js';
import { Table, type Column } from '../../components/table.js';
import { matchOutcome, Versus } from '../lists/match-summary.js';
import { Unfinished } from '../lists/run-list.js';

const COLUMNS: Column<Schemas['Match']>[] = [
  {
    heading: 'Replay',
    cell: ({ id, home, away }) => (
      <a href={withLinkToken(`/matches/${id}`)}>
        <Versus home={home} away={away} />
      </a>
    ),
  },
  {
    heading: 'Result',
    cell: (match) =>
      match.result ? matchOutcome(match.result, match) : <Unfinished run={match} />,
  },
];

export function PairingMatches({
  tournament,
  pairing,
}: {
  tournament: Schemas['Tournament'];
  pairing: number;
}): VNode {
  const filter = { parentId: tournament.id, metadata: { pairing } };
  const matches = useLoad(
    (signal) =>
      allItems((after) =>
        api.GET('/v1/matches', { params: { query: { ...filter, after } }, signal }),
      ),
    [filter],
  );
  useReloadOn(`${tournament.status} ${tournament.progress}`, matches);
  // A large bracket is taller than the screen.
  const list = useRef<HTMLDivElement>(null);
  const hasArrived = matches.value !== undefined;
  useEffect(() => {
    if (hasArrived) list.current?.scrollIntoView({ block: 'nearest' });
  }, [pairing, hasArrived]);
  return (
    <div ref={list}>
      <Loaded from={matches}>
        {(items) => (
          <Table label="The pairing's matches" columns={COLUMNS} rows={items.toReversed()} />
        )}
      </Loaded>
    </div>
  );
}
