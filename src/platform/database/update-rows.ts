import type { EntityManager, EntityTarget } from 'typeorm';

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
  const place = (name: string, value: unknown): string => {
    values.push(driver.preparePersistentValue(value, metadata.findColumnWithPropertyName(name)!));
    return driver.createParameter(name, values.length - 1);
  };
  const changes = Object.entries(shared).map(
    ([name, value]) => `${driver.escape(name)} = ${place(name, value)}`,
  );
  const tuples = rows.map((row) => `(${place('id', row.id)}, ${place(own, row[own])})`);
  await manager.query(
    `UPDATE ${driver.escape(metadata.tableName)}
     SET ${changes.join()}, ${driver.escape(own)} = given.column2
     FROM (VALUES ${tuples.join()}) AS given WHERE id = given.column1`,
    values,
  );
}
