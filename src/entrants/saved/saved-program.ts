// The program that a saved bot or team is played by.
import type { SavedLookup } from '../../engine/entry/saved.js';
import { id } from '../../engine/input/fields.js';

const MEANING = 'The saved program that plays it, in its latest revision.';

export const PROGRAM_ID = { programId: id(MEANING, { optional: true }) };
export const NEW_PROGRAM_ID = { programId: id(`${MEANING} Null removes it.`, { clearable: true }) };

type Holder = Partial<Record<'programId', string | null>>;

/** What it has after an edit, which must be one of its game's. */
export async function programAfter(
  game: string,
  input: Holder,
  current: Holder | null,
  lookup: SavedLookup,
): Promise<string | null> {
  const { programId = current?.programId ?? null } = input;
  if (programId !== null) await lookup.programs.saved(game, programId);
  return programId;
}
