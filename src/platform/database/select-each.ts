import type { EntityManager, ObjectLiteral, SelectQueryBuilder } from 'typeorm';

/**
 * The rows of each of several queries with the same columns, newest first, in one round trip. Each
 * keeps its own limit and index, which a window over all their rows would not.
 */
export async function selectEach<Row extends { id: string }>(
  manager: EntityManager,
  queries: readonly SelectQueryBuilder<ObjectLiteral>[],
): Promise<Row[][]> {
  if (queries.length === 1) return [await queries[0]!.getRawMany<Row>()];
  const parameters: ObjectLiteral = {};
  const parts = queries.map((query, place) => {
    const sql = query.getQuery();
    const own = query.getParameters();
    const renamed = sql.replace(/(?<=:(?:\.\.\.)?)\w+/g, (name) => {
      if (!Object.hasOwn(own, name)) return name;
      parameters[`${name}_of_${place}`] = own[name] as unknown;
      return `${name}_of_${place}`;
    });
    return `SELECT ${place} AS place, part.* FROM (${renamed}) part`;
  });
  const union = `${parts.join(' UNION ALL ')} ORDER BY id DESC`;
  const rows = await manager.query<(Row & { place: number })[]>(
    ...manager.dataSource.driver.escapeQueryWithParameters(union, parameters),
  );
  const groups = queries.map((): Row[] => []);
  for (const row of rows) groups[row.place]!.push(row);
  return groups;
}
