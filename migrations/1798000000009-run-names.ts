import type { QueryRunner } from 'typeorm';
import { nameKey } from '../src/engine/input/spelling.js';
import { ForwardMigration } from './table-parts.js';

const ROWS_AT_ONCE = 500;

interface Row {
  id: string;
  kind: string;
  spec: string;
}

type Sides = Record<'home' | 'away', { name: string }>;

export class RunNames1798000000009 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    // In SQL, because on SQLite TypeORM would copy the whole table to add a column.
    await runner.query('ALTER TABLE "runs" ADD COLUMN "names" text');
    for (let rows = await rowsAfter(runner, ''); rows.length > 0;) {
      await storeNames(runner, rows);
      rows = await rowsAfter(runner, rows.at(-1)!.id);
    }
    await runner.query('DROP INDEX "runs_by_workspace"');
    await runner.query(
      'CREATE INDEX "runs_by_workspace" ON "runs" ("workspaceId", "kind", "id", "names")',
    );
  }
}

function rowsAfter(runner: QueryRunner, id: string): Promise<Row[]> {
  return runner.query(
    `SELECT id, kind, spec FROM runs WHERE id > ${place(runner, 0)} ORDER BY id LIMIT ${ROWS_AT_ONCE}`,
    [id],
  ) as Promise<Row[]>;
}

async function storeNames(runner: QueryRunner, rows: Row[]): Promise<void> {
  const tuples = rows.map((_row, at) => `(${place(runner, 2 * at)}, ${place(runner, 2 * at + 1)})`);
  await runner.query(
    `UPDATE runs SET names = given.column2
     FROM (VALUES ${tuples.join()}) AS given WHERE id = given.column1`,
    rows.flatMap((row) => [row.id, namesOf(row).map(nameKey).join('\n') || null]),
  );
}

function namesOf({ kind, spec }: Row): string[] {
  const both = ({ home, away }: Sides): string[] => [home.name, away.name];
  if (kind === 'match') return both((JSON.parse(spec) as { config: Sides }).config);
  if (kind === 'experiment') return both(JSON.parse(spec) as Sides);
  return kind === 'tournament' ? [(JSON.parse(spec) as { name: string | null }).name ?? ''] : [];
}

function place(runner: QueryRunner, index: number): string {
  return runner.dataSource.driver.createParameter('value', index);
}
