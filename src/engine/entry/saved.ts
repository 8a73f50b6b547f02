import { validate as isId } from 'uuid';
import { noSuch } from '../input/fault.js';
import { InvalidInput } from '../input/invalid-input.js';
import type { ProgramShelf } from './program-shelf.js';

export interface SavedRow {
  id: string;
  name: string;
  /** The user whose it is, on a server. */
  ownerId?: string | null;
}

/** An entity's class, or its table's name, for code that also runs where there is no TypeORM. */
export type Table<Row = SavedRow> = (new () => Row) | string;

/** Finds the saved things that an input names. */
export interface SavedLookup {
  find<Row extends SavedRow>(table: Table<Row>, id: string): Promise<Row | null>;
  /** For finding by name, which databases would each compare in their own way. */
  all<Row extends SavedRow>(table: Table<Row>): Promise<Row[]>;
  /** Why `find` gave nothing, if the thing exists and is kept from whoever asks. */
  whyWithheld?(table: Table, noun: string, id: string): Promise<string | null>;
  /** Whether a user asks, and not a key or a command. */
  readonly isForUser?: boolean;
  readonly programs: ProgramShelf;
}

/** Of several things that a name could mean, a user's own come before those with no owner. */
export function ownFirst<Row extends SavedRow>(rows: Row[]): Row[] {
  const own = rows.filter(({ ownerId }) => ownerId);
  return own.length > 0 ? own : rows;
}

/** The saved thing that the input's field at `path` names. An unknown id is that field's fault. */
export async function requireSaved<Row>(
  lookup: Omit<SavedLookup, 'programs'>,
  table: string,
  { noun, id, path }: { noun: string; id: string; path: string },
): Promise<Row & SavedRow> {
  const row = await lookup.find<Row & SavedRow>(table, id);
  if (row) return row;
  throw InvalidInput.at(path, (await lookup.whyWithheld?.(table, noun, id)) ?? noSuch(noun, id));
}

/** The lookup of something that has no database. Its refusals call that thing `asker`. */
export function nothingSaved(asker: string, shelf?: Omit<ProgramShelf, 'saved'>): SavedLookup {
  const advice = 'Give it in place, or submit the match to the server that has it.';
  const refuse = (path: string, what: string): Promise<never> =>
    Promise.reject(
      InvalidInput.at(path, `${asker} opens no database, so it cannot look up ${what}. ${advice}`),
    );
  return {
    all: () => Promise.resolve([]),
    find: (_table, id) => (isId(id) ? refuse('', id) : Promise.resolve(null)),
    programs: {
      keep: () => Promise.reject(InvalidInput.at('', `${asker} runs no programs.`)),
      find: () => Promise.resolve(null),
      ...shelf,
      saved: () => refuse('programId', 'a saved program'),
    },
  };
}
