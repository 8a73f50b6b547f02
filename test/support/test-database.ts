import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataSource } from 'typeorm';

/** `sqlite`, `sqlite-bullmq` or `postgres-bullmq`. `npm run test:services` sets the last two. */
const SETUP = process.env.TEST_SETUP ?? 'sqlite';
export const ON_POSTGRES = SETUP === 'postgres-bullmq';
export const ON_BULLMQ = SETUP !== 'sqlite';

export interface TestDatabase {
  url: string;
  /** Runs SQL beside the service, to set up or to see what the API cannot. */
  sql(statement: string): Promise<any[]>;
  drop(): Promise<void>;
}

/** A new, empty database of the set-up's kind. */
export async function createDatabase(
  postgresUrl = ON_POSTGRES ? process.env.TEST_POSTGRES_URL : undefined,
): Promise<TestDatabase> {
  if (postgresUrl === undefined) {
    const folder = mkdtempSync(join(tmpdir(), 'scrimmage-'));
    const database = join(folder, 'test.db');
    return {
      url: `sqlite:${database}`,
      sql: (statement) => runOnce(new DataSource({ type: 'better-sqlite3', database }), statement),
      drop: async () => rmSync(folder, { recursive: true, force: true }),
    };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const url = new URL(`/${name}`, postgresUrl).href;
  const on = (target: string, statement: string) =>
    runOnce(new DataSource({ type: 'postgres', url: target, installExtensions: false }), statement);
  await on(postgresUrl, `CREATE DATABASE ${name}`);
  return {
    url,
    sql: (statement) => on(url, statement),
    drop: async () => void (await on(postgresUrl, `DROP DATABASE ${name} WITH (FORCE)`)),
  };
}

async function runOnce(source: DataSource, statement: string) {
  await source.initialize();
  try {
    return await source.query(statement);
  } finally {
    await source.destroy();
  }
}
