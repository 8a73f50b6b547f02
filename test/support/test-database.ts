import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** `sqlite`, `sqlite-bullmq` or `postgres-bullmq`. `npm run test:services` sets the last two. */
const SETUP = process.env.TEST_SETUP ?? 'sqlite';
export const ON_POSTGRES = SETUP === 'postgres-bullmq';
export const ON_BULLMQ = SETUP !== 'sqlite';

/** Danish sorts "aa" after "z", so whatever counts on the database's order of text shows. */
const IN_DANISH = `TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'da-DK'`;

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
    const path = join(mkdtempSync(join(tmpdir(), 'scrimmage-')), 'test.db');
    return {
      url: `sqlite:${path}`,
      sql: async (statement) => onSqlite(path, statement),
      drop: async () => rmSync(dirname(path), { recursive: true, force: true }),
    };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const url = new URL(`/${name}`, postgresUrl).href;
  await onPostgres(postgresUrl, `CREATE DATABASE ${name} ${IN_DANISH}`);
  return {
    url,
    sql: (statement) => onPostgres(url, statement),
    drop: async () => void (await onPostgres(postgresUrl, `DROP DATABASE ${name} WITH (FORCE)`)),
  };
}

export async function runSql(url: string, statement: string): Promise<any[]> {
  const path = /^sqlite:(.*)/.exec(url)?.[1];
  return path ? onSqlite(path, statement) : onPostgres(url, statement);
}

function onSqlite(path: string, statement: string): unknown[] {
  const connection = new Sqlite(path, { timeout: 30_000 });
  try {
    const prepared = connection.prepare(statement);
    if (prepared.reader) return prepared.all();
    prepared.run();
    return [];
  } finally {
    connection.close();
  }
}

async function onPostgres(url: string, statement: string): Promise<unknown[]> {
  const { Client } = createRequire(import.meta.url)('pg');
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}
