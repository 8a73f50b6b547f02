import DataLoader from 'dataloader';
import { In, type FindOptionsWhere } from 'typeorm';
import type { SavedLookup, SavedRow, Table } from '../../engine/entry/saved.js';
import type { Caller } from '../caller.js';
import { isId } from '../ids.js';
import type { Database } from './database.js';
import { WorkspaceShelf, type SourceChecker } from './workspace-shelf.js';

const IDS_PER_QUERY = 500;

export interface WorkspaceLookup extends SavedLookup {
  readonly programs: WorkspaceShelf;
}

/**
 * A lookup for one request: it sees one workspace, and reads each row once. Without a checker it
 * takes no source in place, and so can be used inside the gate.
 */
export function lookupFor(
  database: Database,
  caller: Caller,
  checker?: SourceChecker,
): WorkspaceLookup {
  const { workspaceId } = caller;
  const read = (table: Table, where: FindOptionsWhere<SavedRow>): Promise<SavedRow[]> =>
    database.read((manager) =>
      manager.findBy<SavedRow & { workspaceId: string }>(table, { ...where, workspaceId }),
    );

  const rowsOf = oncePerTable((table) => read(table, {}));
  const loaderOf = oncePerTable(
    (table) =>
      new DataLoader(
        async (ids: readonly string[]) => {
          const found = await read(table, { id: In(ids) });
          return ids.map((id) => found.find((row) => row.id === id) ?? null);
        },
        { maxBatchSize: IDS_PER_QUERY },
      ),
  );
  const rows = {
    find: async <Row extends SavedRow>(table: Table<Row>, id: string) =>
      isId(id) ? ((await loaderOf(table).load(id)) as Row | null) : null,
    all: <Row extends SavedRow>(table: Table<Row>) => rowsOf(table) as Promise<Row[]>,
  };
  return { ...rows, programs: new WorkspaceShelf(database, caller, rows, checker) };
}

function oncePerTable<Value>(make: (table: Table) => Value): (table: Table) => Value {
  const made = new Map<Table, Value>();
  return (table) => {
    if (!made.has(table)) made.set(table, make(table));
    return made.get(table)!;
  };
}
