import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import type { Schemas } from '../../api/api.js';
import { SelectField } from '../../components/fields.js';
import { words } from '../../format.js';
import { GAME_IDS, GAMES } from '../../games/games.js';

const STATUSES = ['QUEUED', 'RUNNING', 'PAUSED', 'COMPLETED', 'FAILED', 'CANCELLED'] as const;
const ANY = { value: '', label: 'Any' };

interface Filters {
  game?: string;
  status?: Schemas['RunStatus'];
  entrant?: string;
}

export function filtersIn({ game, status, entrant }: Record<string, string>): Filters {
  return { game, status: STATUSES.find((known) => known === status), entrant };
}

/** This page's address with some parameters changed. An empty one is dropped. */
export function addressWith(
  { path, query }: { path: string; query: Record<string, string> },
  changes: Record<string, string>,
): string {
  const kept = Object.entries({ ...query, ...changes }).filter(([, value]) => value !== '');
  return kept.length === 0 ? path : `${path}?${new URLSearchParams(kept).toString()}`;
}

export function RunFilters(): VNode {
  const location = useLocation();
  const { game = '', status = '', entrant } = filtersIn(location.query);
  const filter = (changes: Record<string, string>): void =>
    location.route(addressWith(location, { ...changes, after: '' }), true);
  return (
    <div class="row">
      <SelectField
        path="game"
        label="Game"
        options={[ANY, ...GAME_IDS.map((id) => ({ value: id, label: GAMES[id].title }))]}
        value={game}
        onChange={(chosen) => filter({ game: chosen })}
      />
      <SelectField
        path="status"
        label="Status"
        options={[ANY, ...STATUSES.map((value) => ({ value, label: words(value) }))]}
        value={status}
        onChange={(chosen) => filter({ status: chosen })}
      />
      {entrant && (
        <p class="note">
          Only one entrant's are shown.{' '}
          <a href={addressWith(location, { entrant: '', after: '' })}>Show everyone's</a>
        </p>
      )}
    </div>
  );
}
