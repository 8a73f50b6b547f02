import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';
import { inGroups } from '../in-groups.js';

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
