import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap } from '../../api/api.js';
import { useLatest, useLoad } from '../../api/hooks.js';
import { fixedPlaybookOf, type Entry, type League } from '../../api/leagues.js';
import { hasCode, type Code } from '../../api/programs.js';
import type { SideInput } from '../../api/sides.js';
import { currentViewer } from '../../api/viewer.js';
import { wordFault } from '../../components/fault-wording.js';
import { Empty, Loaded } from '../../components/feedback.js';
import { PlayedBy } from '../../components/playbook-name.js';
import { dateAndTime } from '../../format.js';
import { InWorkshop } from '../../workshop/game-page.js';
import { useLeagueLoad, type LeagueView } from './league-view.js';
import '../../editor/editor.css';

const PAGE_SIZE = 20;

const STATUSES: Record<Entry['status'], { label: string; look: string }> = {
  LIVE: { label: 'Playing', look: 'completed' },
  REPLACED: { label: 'Replaced', look: '' },
  REFUSED: { label: 'Refused', look: 'failed' },
};

interface EntryHistoryProps {
  view: LeagueView;
  userId: string;
  /** Whether the live entry starts unfolded. */
  showsLive?: boolean;
  /** Buttons under an entry. */
  actions?: (entry: Entry) => ComponentChildren;
}

/** All that a member has entered, newest first. Each unfolds to its line-up and its code. */
export function EntryHistory({ view, userId, showsLive, actions }: EntryHistoryProps): VNode {
  const { league } = view;
  const [first, setFirst] = useState(PAGE_SIZE);
  const page = useLeagueLoad(
    view,
    (signal) =>
      unwrap(
        api.GET('/v1/leagues/{id}/entries', {
          params: { path: { id: league.id }, query: { userId, first } },
          signal,
        }),
      ),
    [userId, first],
  );
  return (
    <Loaded from={{ ...page, value: useLatest(page) }}>
      {({ items, nextCursor }) => (
        <>
          {items.length === 0 && <Empty>Nothing has been entered yet.</Empty>}
          {items.map((entry) => (
            <EntryCard
              key={entry.id}
              {...{ league, entry }}
              startsOpen={showsLive === true && entry.status === 'LIVE'}
            >
              {actions?.(entry)}
            </EntryCard>
          ))}
          {nextCursor && (
            <div class="row">
              <button type="button" onClick={() => setFirst(first + PAGE_SIZE)}>
                Show more
              </button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

/** Why an entry was refused, with no request's paths in it. */
export function refusalText({ faults }: Entry): string {
  return faults
    .map((fault) =>
      wordFault(fault, [], /^game\.\w+\.entrant(\.program\w*)?/.exec(fault.path)?.[0]),
    )
    .join(' ');
}

interface EntryCardProps {
  league: League;
  entry: Entry;
  startsOpen: boolean;
  children: ComponentChildren;
}

function EntryCard({ league, entry, startsOpen, children }: EntryCardProps): VNode {
  const { status, revision, name, color, program, entrant, createdAt } = entry;
  const [isOpen, setOpen] = useState(startsOpen);
  const { mayManage, user } = currentViewer();
  return (
    <details
      class="card entry"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <span class={`badge ${STATUSES[status].look}`}>{STATUSES[status].label}</span>{' '}
        {revision && `Entry ${revision}: `}
        <bdi>{name}</bdi> <span class="muted">{dateAndTime(createdAt)}</span>
      </summary>
      {isOpen && (
        <div class="stack">
          {status === 'REFUSED' && <p class="fault">{refusalText(entry)}</p>}
          {status !== 'REFUSED' && (
            <div class="line-up">
              <InWorkshop game={league.game}>
                {({ editor, kit }) => <editor.Summary kit={kit} value={{ ...entrant, color }} />}
              </InWorkshop>
            </div>
          )}
          {(program ?? status !== 'REFUSED') && (
            <p>
              <PlayedBy
                program={program}
                playbook={fixedPlaybookOf(league) ?? (entrant as SideInput).playbook}
              />
            </p>
          )}
          {program && (mayManage || user) && <EntryCode entry={entry} />}
          {children}
        </div>
      )}
    </details>
  );
}

async function readEntryCode({ id, leagueId }: Entry, signal?: AbortSignal): Promise<Code> {
  const params = { path: { id: leagueId, entryId: id } };
  const code = await unwrap(
    api.GET('/v1/leagues/{id}/entries/{entryId}/source', { params, signal }),
  );
  return code as Code;
}

/** The editor's library is large, so it is fetched only for an entry that is unfolded. */
function EntryCode({ entry }: { entry: Entry }): VNode {
  const loading = useLoad(
    (signal) =>
      Promise.all([readEntryCode(entry, signal), import('../../programs/code/code-editor.js')]),
    [entry.id],
  );
  if (hasCode(loading.error, 'FORBIDDEN')) return <p class="muted">Its code is private.</p>;
  return (
    <Loaded from={loading}>
      {([code, { CodeViewer }]) => <CodeViewer code={code} label="Entered code" />}
    </Loaded>
  );
}
