import type { Served } from './deployment.js';
import { ON_POSTGRES } from './test-database.js';

const TABLES = ON_POSTGRES
  ? `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`
  : `SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`;

/** Every row of the database as text, by its table. It leaves out notices, which last moments. */
export async function storedRows({ database }: Served): Promise<Record<string, string[]>> {
  const tables: Record<string, string[]> = {};
  for (const { name } of await database.sql(TABLES)) {
    if (name === 'run_notices') continue;
    const rows = await database.sql(`SELECT * FROM "${name}"`);
    tables[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}

export async function tablesThatHold(server: Served, text: string): Promise<string[]> {
  const tables = Object.entries(await storedRows(server));
  return tables.filter(([, rows]) => rows.some((row) => row.includes(text))).map(([name]) => name);
}
