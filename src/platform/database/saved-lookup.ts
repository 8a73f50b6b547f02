import type { Type } from '@nestjs/common';
import DataLoader from 'dataloader';
import { In, type FindOptionsWhere } from 'typeorm';
import type { SavedEntity } from '../../entrants/saved/saved.entity.js';
import type { Caller } from '../caller.js';
import { isId } from '../ids.js';
import type { Database } from './database.js';

const IDS_PER_QUERY = 500;

/** An entity, or its table's name, for code that also runs where there is no TypeORM. */
type Table<Row = SavedEntity> = Type<Row> | string;

/** Finds the saved things that an input names. */
export interface SavedLookup {
  find<Row extends SavedEntity>(table: Table<Row>, id: string): Promise<Row | null>;
  /** For finding by name, which databases would each compare in their own way. */
  all<Row extends SavedEntity>(entity: Type<Row>): Promise<Row[]>;
}

/** A lookup for one request: it sees one workspace, and reads each row once. */
export function lookupFor(database: Database, { workspaceId }: Caller): SavedLookup {
  const read = (table: Table, where: FindOptionsWhere<SavedEntity>): Promise<SavedEntity[]> =>
    database.read((manager) => manager.findBy(table, { ...where, workspaceId }));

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
    find: async <Row extends SavedEntity>(table: Table<Row>, id: string) =>
      isId(id) ? ((await loaderOf(table).load(id)) as Row | null) : null,
    all: <Row extends SavedEntity>(entity: Type<Row>) => rowsOf(entity) as Promise<Row[]>,
  };
}

function oncePerTable<Value>(make: (table: Table) => Value): (table: Table) => Value {
  const made = new Map<Table, Value>();
  return (table) => {
    if (!made.has(table)) made.set(table, make(table));
    return made.get(table)!;
  };
}
