import DataLoader from 'dataloader';
import { In, type FindOptionsWhere } from 'typeorm';
import {
  nothingSaved,
  type SavedLookup,
  type SavedRow,
  type Table,
} from '../../engine/entry/saved.js';
import type { Caller } from '../caller.js';
import { isId } from '../ids.js';
import type { Database } from './database.js';

const IDS_PER_QUERY = 500;

/** A lookup for one request: it sees one workspace, and reads each row once. */
export function lookupFor(database: Database, { workspaceId }: Caller): SavedLookup {
  const read = (table: Table, where: FindOptionsWhere<SavedRow>): Promise<SavedRow[]> =>
    database.read((manager) =>
      manager.findBy<SavedRow & { workspaceId: string }>(table, { ...where, workspaceId }),
    );

  const rowsOf = oncePerTable((table) => read(table, {}));
  const loaderOf = oncePerTable(
    (table) =>
      new DataLoader(
        async (ids: readonly string[]) => {
          const rows = await read(table, { id: In(ids) });
          return ids.map((id) => rows.find((row) => row.id === id) ?? null);
        },
        { maxBatchSize: IDS_PER_QUERY },
      ),
  );
  return {
    programs: nothingSaved('The server').programs,
    find: async <Row extends SavedRow>(table: Table<Row>, id: string) =>
      isId(id) ? ((await loaderOf(table).load(id)) as Row | null) : null,
    all: <Row extends SavedRow>(table: Table<Row>) => rowsOf(table) as Promise<Row[]>,
  };
}

function oncePerTable<Value>(make: (table: Table) => Value): (table: Table) => Value {
  const made = new Map<Table, Value>();
  return (table) => {
    if (!made.has(table)) made.set(table, make(table));
    return made.get(table)!;
  };
}
