import type { Type } from '@nestjs/common';
import type { FindOptionsWhere } from 'typeorm';
import type { Caller } from '../platform/caller.js';
import type { Database } from '../platform/database/database.js';
import { noSuch } from '../platform/errors/domain-error.js';
import { InvalidInput } from '../platform/errors/invalid-input.js';
import { isId } from '../platform/ids.js';
import type { SavedEntity } from './saved.entity.js';

/** Finds the saved things that an input names by id. */
export interface SavedLookup {
  find<Row extends SavedEntity>(entity: Type<Row>, id: string): Promise<Row | null>;
}

/** A lookup for one request: it sees one workspace, and reads each row once. */
export function lookupFor(database: Database, { workspaceId }: Caller): SavedLookup {
  const found = new Map<string, SavedEntity | null>();
  return {
    async find<Row extends SavedEntity>(entity: Type<Row>, id: string): Promise<Row | null> {
      const key = `${entity.name} ${id}`;
      if (isId(id) && !found.has(key)) {
        const where = { id, workspaceId } as FindOptionsWhere<Row>;
        found.set(key, await database.read((manager) => manager.findOneBy(entity, where)));
      }
      return (found.get(key) ?? null) as Row | null;
    },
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
