// Released migrations are built from these, so what each returns must never change.
import {
  Table,
  type QueryRunner,
  type TableColumnOptions,
  type TableForeignKeyOptions,
  type TableOptions,
} from 'typeorm';

type Extras = Partial<TableColumnOptions>;
type ColumnMaker = (name: string, extras?: Extras) => TableColumnOptions;

const columnOf =
  (type: Extras & { type: string }): ColumnMaker =>
  (name, extras) => ({ name, ...type, ...extras });

export const id = columnOf({ type: 'varchar', length: '36' });
export const text = columnOf({ type: 'text' });
export const integer = columnOf({ type: 'integer' });
export const real = columnOf({ type: 'double precision' });
export const time = columnOf({ type: 'bigint' });

export function bytes(runner: QueryRunner, name: string): TableColumnOptions {
  return { name, type: runner.dataSource.options.type === 'postgres' ? 'bytea' : 'blob' };
}

export const KEY: Extras = { isPrimary: true };
export const NULLABLE: Extras = { isNullable: true };

export function reference(
  name: string,
  column: string,
  table: string,
  onDelete = 'NO ACTION',
): TableForeignKeyOptions {
  return {
    name,
    columnNames: [column],
    referencedTableName: table,
    referencedColumnNames: ['id'],
    onDelete,
    onUpdate: 'NO ACTION',
  };
}

/** The table of something that users name and keep. */
export function savedTable(name: string, columns: TableColumnOptions[]): TableOptions {
  return {
    name,
    columns: [
      id('id', KEY),
      id('workspaceId'),
      text('name'),
      time('createdAt'),
      time('updatedAt'),
      ...columns,
    ],
    indices: [{ name: `${name}_by_workspace`, columnNames: ['workspaceId', 'id'] }],
    foreignKeys: [reference(`${name}_workspace`, 'workspaceId', 'workspaces')],
  };
}

export async function createTables(runner: QueryRunner, tables: TableOptions[]): Promise<void> {
  for (const table of tables) await runner.createTable(new Table(table));
}

/**
 * Makes PostgreSQL sort the tables' ids as SQLite and JavaScript do, and so by time. A database's
 * own collation may not: in Danish, "aa" comes after "z". Call it for any table that gains an id.
 */
export async function sortIdsByBytes(runner: QueryRunner, tableNames: string[]): Promise<void> {
  if (runner.dataSource.options.type !== 'postgres') return;
  for (const table of await runner.getTables(tableNames)) {
    // In one statement, so that each index is built again only once.
    const changes = table.columns
      .filter(({ length, collation }) => length === '36' && collation !== 'C')
      .map(({ name }) => `ALTER "${name}" TYPE varchar(36) COLLATE "C"`);
    if (changes.length > 0) await runner.query(`ALTER TABLE "${table.name}" ${changes.join()}`);
  }
}

/** Migrations only go forward: going back would drop what users stored. */
export abstract class ForwardMigration {
  abstract up(runner: QueryRunner): Promise<void>;

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations are not undone. Restore a backup instead.'));
  }
}
