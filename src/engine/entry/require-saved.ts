import type { SavedEntity } from '../../entrants/saved/saved.entity.js';
import type { SavedLookup } from '../../platform/database/saved-lookup.js';
import { noSuch } from '../input/fault.js';
import { InvalidInput } from '../input/invalid-input.js';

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
