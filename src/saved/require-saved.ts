import { noSuch } from '../platform/errors/domain-error.js';
import { InvalidInput } from '../platform/errors/invalid-input.js';
import type { SavedLookup } from './saved-lookup.js';
import type { SavedEntity } from './saved.entity.js';

/** The saved thing that the input's field at `path` names. An unknown id is that field's fault. */
export async function requireSaved<Row extends SavedEntity>(
  lookup: SavedLookup,
  table: string,
  { noun, id, path }: { noun: string; id: string; path: string },
): Promise<Row> {
  const row = await lookup.find<Row>(table, id);
  if (!row) throw InvalidInput.at(path, noSuch(noun, id));
  return row;
}
