import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { SelectField, TextField } from '../../components/fields.js';
import { useAddress } from '../../components/navigation.js';
import { words } from '../../format.js';
import { useGames } from '../../games/games.js';

const STATUSES = ['QUEUED', 'RUNNING', 'PAUSED', 'COMPLETED', 'FAILED', 'CANCELLED'] as const;
const ANY = { value: '', label: 'Any' };

interface Filters {
  game?: string;
  status?: Schemas['RunStatus'];
  entrant?: string;
  nameContains?: string;
  ownerId?: string;
}

export function filtersIn(query: Record<string, string | undefined>): Filters {
  const { game, status, entrant, name, owner: ownerId } = query;
  const nameContains = name?.trim() || undefined;
  return {
    game,
    status: STATUSES.find((known) => known === status),
    entrant,
    nameContains,
    ownerId,
  };
}

export function RunFilters({
  hasNames,
  users,
}: {
  hasNames: boolean;
  users: readonly Schemas['User'][];
}): VNode {
  const { ids, titleOf } = useGames();
  const { query, addressWith, amend } = useAddress();
  const { game = '', status = '', entrant, ownerId = '' } = filtersIn(query);
  const filter = (changes: Record<string, string>): void => amend({ ...changes, after: '' });
  return (
    <div class="row">
      {hasNames && (
        <TextField
          path="nameContains"
          label="Find by name"
          value={query.name ?? ''}
          onChange={(name) => filter({ name })}
        />
      )}
      <SelectField
        path="game"
        label="Game"
        options={[ANY, ...ids.map((id) => ({ value: id, label: titleOf(id) }))]}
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
      {users.length > 0 && (
        <SelectField
          path="ownerId"
          label="Owner"
          options={[ANY, ...users.map(({ id, name }) => ({ value: id, label: name }))]}
          value={ownerId}
          onChange={(owner) => filter({ owner })}
        />
      )}
      {entrant && (
        <p class="note">
          Only one entrant's are shown.{' '}
          <a href={addressWith({ entrant: '', after: '' })}>Show everyone's</a>
        </p>
      )}
    </div>
  );
}
