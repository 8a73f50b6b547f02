import type { Type } from '@nestjs/common';
import DataLoader from 'dataloader';
import { In, type FindOptionsWhere } from 'typeorm';
import type { Caller } from '../platform/caller.js';
import type { Database } from '../platform/database/database.js';
import { noSuch } from '../platform/errors/domain-error.js';
import { InvalidInput } from '../platform/errors/invalid-input.js';
import { isId } from '../platform/ids.js';
import type { SavedEntity } from './saved.entity.js';

const IDS_PER_QUERY = 500;

/** Finds the saved things that an input names. */
export interface SavedLookup {
  find<Row extends SavedEntity>(entity: Type<Row>, id: string): Promise<Row | null>;
  /** For finding by name, which databases would each compare in their own way. */
  all<Row extends SavedEntity>(entity: Type<Row>): Promise<Row[]>;
}

/** A lookup for one request: it sees one workspace, and reads each row once. */
export function lookupFor(database: Database, { workspaceId }: Caller): SavedLookup {
  const read = (
    entity: Type<SavedEntity>,
    where: FindOptionsWhere<SavedEntity>,
  ): Promise<SavedEntity[]> =>
    database.read((manager) => manager.findBy(entity, { ...where, workspaceId }));

  const tableOf = oncePerEntity((entity) => read(entity, {}));
  const loaderOf = oncePerEntity(
    (entity) =>
      new DataLoader(
        async (ids: readonly string[]) => {
          const rows = await read(entity, { id: In(ids) });
          return ids.map((id) => rows.find((row) => row.id === id) ?? null);
        },
        { maxBatchSize: IDS_PER_QUERY },
      ),
  );
  return {
    find: async <Row extends SavedEntity>(entity: Type<Row>, id: string) =>
      isId(id) ? ((await loaderOf(entity).load(id)) as Row | null) : null,
    all: <Row extends SavedEntity>(entity: Type<Row>) => tableOf(entity) as Promise<Row[]>,
  };
}

function oncePerEntity<Value>(
  make: (entity: Type<SavedEntity>) => Value,
): (entity: Type<SavedEntity>) => Value {
  const made = new Map<Type, Value>();
  return (entity) => {
    if (!made.has(entity)) made.set(entity, make(entity));
    return made.get(entity)!;
  };
}

/** The saved thing that the input's field at `path` names. An unknown id is that field's fault. */
export async function requireSaved<Row extends SavedEntity>(
  lookup: SavedLookup,
  entity: Type<Row>,
  { noun, id, path }: { noun: string; id: string; path: string },
): Promise<Row> {
  const row = await lookup.find(entity, id);
  if (!row) throw InvalidInput.at(path, noSuch(noun, id));
  return row;
}
