// How a list of saved things shows whose they are, and narrows itself to one owner's.
import type { VNode } from 'preact';
import { belongsTo, ownId, type Owned } from '../api/ownership.js';
import { sortedByName } from '../api/saved-entrants.js';
import { SelectField } from './fields.js';
import { useAddress } from './navigation.js';
import type { Column } from './table.js';

const UNOWNED = 'none';

export function ownerName(thing: Owned): string {
  if (!thing.owner) return 'Shared';
  return belongsTo(thing, ownId()) ? 'You' : thing.owner.name;
}

/** A workspace with no users has no need of the word. */
export function hasOwners(things: readonly Owned[]): boolean {
  return ownId() !== null || things.some(({ owner }) => owner);
}

export function ownerColumns(things: readonly Owned[] = []): Column<Owned>[] {
  return hasOwners(things)
    ? [{ heading: 'Owner', cell: (one) => <bdi>{ownerName(one)}</bdi> }]
    : [];
}

/** The things of the owner that the address names as `?owner=`, and the field that chooses one. */
export function useOwnerFilter<Thing extends Owned>(
  things: readonly Thing[] = [],
): { kept: Thing[]; ownerField: VNode | false } {
  const { query, amend } = useAddress();
  const chosen = query.owner ?? '';
  const owners = new Map(things.map((one) => [one.ownerId ?? UNOWNED, ownerName(one)]));
  const options = sortedByName([...owners].map(([value, name]) => ({ value, name }))).map(
    ({ value, name }) => ({ value, label: name }),
  );
  const unlisted = chosen && !owners.has(chosen) ? [{ value: chosen, label: 'One with none' }] : [];
  return {
    kept: things.filter(({ ownerId }) => chosen === '' || (ownerId ?? UNOWNED) === chosen),
    ownerField: (things.some(({ owner }) => owner) || chosen !== '') && (
      <div class="fields">
        <SelectField
          path="ownerId"
          label="Owner"
          options={[{ value: '', label: 'Any' }, ...options, ...unlisted]}
          value={chosen}
          onChange={(owner) => amend({ owner })}
        />
      </div>
    ),
  };
}
