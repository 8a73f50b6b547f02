import type { EntityManager, EntityTarget, ObjectLiteral, QueryDeepPartialEntity } from 'typeorm';

/** Keeps a statement well within both databases' limit on parameters. */
const ROWS_PER_STATEMENT = 200;

export async function insertRows<Row extends ObjectLiteral>(
  manager: EntityManager,
  entity: EntityTarget<Row>,
  rows: readonly Row[],
): Promise<void> {
  for (const group of inGroups(rows, ROWS_PER_STATEMENT)) {
    await manager
      .createQueryBuilder()
      .insert()
      .into(entity)
      .values(group as QueryDeepPartialEntity<Row>[])
      .updateEntity(false)
      .execute();
  }
}

export function* inGroups<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
