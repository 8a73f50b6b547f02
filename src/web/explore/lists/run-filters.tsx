import type { VNode } from 'preact';
import type { Runs, Schemas } from '../../api/api.js';
import { ownId } from '../../api/ownership.js';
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
  userId?: string;
}

export function filtersIn(query: Record<string, string | undefined>): Filters {
  const { game, status, entrant, name, owner: ownerId, user: userId } = query;
  const nameContains = name?.trim() || undefined;
  return {
    game,
    status: STATUSES.find((known) => known === status),
    entrant,
    nameContains,
    ownerId,
    userId,
  };
}

export function RunFilters({
  kind,
  users,
}: {
  kind: keyof Runs;
  users: readonly Schemas['User'][];
}): VNode {
  const { ids, titleOf } = useGames();
  const { query, addressWith, amend } = useAddress();
  const { game = '', status = '', entrant, ownerId = '' } = filtersIn(query);
  const filter = (changes: Record<string, string>): void => amend({ ...changes, after: '' });
  return (
    <div class="row">
      {kind !== 'searches' && (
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
      {kind === 'matches' && <WhoseField onChange={filter} />}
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

/** A user's own matches would be lost among those of its leagues. */
function WhoseField({
  onChange,
}: {
  onChange: (changes: Record<string, string>) => void;
}): VNode | null {
  const { query } = useAddress();
  const id = ownId();
  if (id === null) return null;
  const options = [
    ANY,
    { value: 'owner', label: 'That I started' },
    { value: 'user', label: 'Of my league entries' },
  ];
  return (
    <SelectField
      path="whose"
      label="Matches"
      options={options}
      value={options.find(({ value }) => query[value] === id)?.value ?? ''}
      onChange={(chosen) => onChange({ owner: '', user: '', ...(chosen && { [chosen]: id }) })}
    />
  );
}
