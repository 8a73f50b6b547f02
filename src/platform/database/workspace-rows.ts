// Finds a workspace's rows from the entities' own keys, so that a new table cannot be forgotten.
import type { EntityManager, EntityMetadata } from 'typeorm';

const ROWS_PER_STEP = 100;
const OWN = '"workspaceId" = :workspaceId';

const WITH_RECORDS = ['teams', 'characters', 'bots'];

function idsIn(tables: string[]): string {
  return tables.map((table) => `SELECT id FROM ${table} WHERE ${OWN}`).join(' UNION ALL ');
}

/** These refer to entrants of several tables, and so have no foreign key. */
const UNLINKED: Record<string, string> = {
  records: `"entrantId" IN (${idsIn(WITH_RECORDS)})`,
  saved_uses: `"userId" IN (${idsIn([...WITH_RECORDS, 'character_classes'])})`,
};

/** Callers and workers stop adding rows, and no parent is left to take thousands of matches along. */
const FIRST: [table: string, which?: string][] = [
  ['api_keys'],
  ['user_tokens'],
  ['runs', "status = 'QUEUED'"],
  ['runs', "status = 'RUNNING'"],
  ['runs', "kind = 'match'"],
];

/** Some of a workspace's rows in one table. */
export interface Rows {
  table: EntityMetadata;
  condition: string;
}

/** All of a workspace's rows but its own, in an order in which they can be deleted. */
export function rowsOfWorkspace({ dataSource }: EntityManager): Rows[] {
  const tables = dataSource.entityMetadatas.filter(({ tableName }) => tableName !== 'workspaces');
  const ordered = new Set(tables.filter(({ tableName }) => tableName in UNLINKED));
  const addAfterItsReferrers = (table: EntityMetadata): void => {
    for (const other of tables) {
      const refers = other.foreignKeys.some((key) => key.referencedEntityMetadata === table);
      if (refers && other !== table) addAfterItsReferrers(other);
    }
    ordered.add(table);
  };
  tables.forEach(addAfterItsReferrers);

  const runs = dataSource.getMetadata('runs');
  // What hangs on a run goes with it. Looking for it would read all the runs at each step.
  const rest = [...ordered].filter((table) => parentOf(table)?.referencedEntityMetadata !== runs);
  return [
    ...FIRST.map(([name, which = 'TRUE']) => {
      const table = dataSource.getMetadata(name);
      return { table, condition: `${conditionOf(table)} AND ${which}` };
    }),
    ...rest.map((table) => ({ table, condition: conditionOf(table) })),
  ];
}

/** Deletes a bounded number of the rows, and gives false once it finds none. */
export async function deleteSome(
  manager: EntityManager,
  { table, condition }: Rows,
  workspaceId: string,
  { skipLocked }: { skipLocked: boolean },
): Promise<boolean> {
  const key = table.primaryColumns.map(({ databaseName }) => `"${databaseName}"`).join();
  const some = `SELECT ${key} FROM ${table.tableName} WHERE ${condition} LIMIT ${ROWS_PER_STEP}`;
  const { affected } = await manager
    .createQueryBuilder()
    .delete()
    .from(table.target)
    .where(`(${key}) IN (${some}${skipLocked ? ' FOR UPDATE SKIP LOCKED' : ''})`, { workspaceId })
    .execute();
  return Boolean(affected);
}

function conditionOf(table: EntityMetadata): string {
  const link = parentOf(table);
  if (link) {
    const parent = link.referencedEntityMetadata;
    const ids = `SELECT id FROM ${parent.tableName} WHERE ${conditionOf(parent)}`;
    return `"${link.columnNames[0]!}" IN (${ids})`;
  }
  if (table.findColumnWithDatabaseName('workspaceId')) return OWN;
  const condition = UNLINKED[table.tableName];
  if (condition) return condition;
  throw new Error(`Nothing tells which workspace a row of ${table.tableName} belongs to.`);
}

/** The key to the row, in another table of the workspace, that a row cannot outlive. */
function parentOf(table: EntityMetadata): EntityMetadata['foreignKeys'][number] | undefined {
  return table.foreignKeys.find(
    ({ onDelete, referencedEntityMetadata: parent }) =>
      onDelete === 'CASCADE' && parent !== table && parent.tableName !== 'workspaces',
  );
}
