import type { EntityManager, EntityMetadata, EntityTarget, ObjectLiteral } from 'typeorm';
import { inGroups } from '../in-groups.js';

type Column = EntityMetadata['columns'][number];

/** Keeps a statement well within both databases' limit on parameters. */
const ROWS_PER_STATEMENT = 200;

/** Writes its own SQL, because the query builder takes longer than the database over many rows. */
export async function insertRows<Row extends ObjectLiteral>(
  manager: EntityManager,
  entity: EntityTarget<Row>,
  rows: readonly Row[],
): Promise<void> {
  const { driver } = manager.dataSource;
  const { tableName, columns } = manager.dataSource.getMetadata(entity);
  const names = columns.map(({ databaseName }) => driver.escape(databaseName)).join();
  for (const group of inGroups(rows, ROWS_PER_STATEMENT)) {
    const values: unknown[] = [];
    const tuples = group.map((row) => {
      const places = columns.map((column) => {
        values.push(driver.preparePersistentValue(row[column.propertyName] ?? null, column));
        return driver.createParameter(column.propertyName, values.length - 1);
      });
      return `(${places.join()})`;
    });
    await manager.query(
      `INSERT INTO ${driver.escape(tableName)} (${names}) VALUES ${tuples.join()}`,
      values,
    );
  }
}

/**
 * Gives many rows the same changes, and each its own value of one text or JSON column. Writes its
 * own SQL, because the query builder cannot join a list of values.
 */
export async function updateRows<Row extends { id: string }>(
  manager: EntityManager,
  entity: EntityTarget<Row>,
  rows: readonly Row[],
  { shared, own }: { shared: Partial<Row>; own: keyof Row & string },
): Promise<void> {
  const { driver } = manager.dataSource;
  const metadata = manager.dataSource.getMetadata(entity);
  const values: unknown[] = [];
  const columnOf = (name: string): Column => metadata.findColumnWithPropertyName(name)!;
  const place = (name: string, value: unknown): string => {
    values.push(driver.preparePersistentValue(value, columnOf(name)));
    return driver.createParameter(name, values.length - 1);
  };
  const changes = Object.entries(shared).map(
    ([name, value]) => `${driver.escape(columnOf(name).databaseName)} = ${place(name, value)}`,
  );
  const tuples = rows.map((row) => `(${place('id', row.id)}, ${place(own, row[own])})`);
  await manager.query(
    `UPDATE ${driver.escape(metadata.tableName)}
     SET ${changes.join()}, ${driver.escape(columnOf(own).databaseName)} = given.column2
     FROM (VALUES ${tuples.join()}) AS given WHERE id = given.column1`,
    values,
  );
}
