import { copyFileSync, readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { DataSource, type EntityManager } from 'typeorm';
import { MIGRATIONS } from '../../migrations/index.js';
import type { FrozenRelease } from './releases.js';
import { createDatabase, ON_POSTGRES, type TestDatabase } from './test-database.js';

/** In memory, so that nothing can change the file. */
export const openFrozen = (release: FrozenRelease, file = release.path('database.sqlite')) =>
  new Sqlite(readFileSync(file));

/** Today's code for the migrations that the release had. */
export const migrationsOf = (release: FrozenRelease) =>
  MIGRATIONS.slice(0, Object.keys(release.json('migrations.json')).length);

/** The release's database, of the set-up's kind, and not yet upgraded. */
export async function restoreDatabase(
  release: FrozenRelease,
  file = release.path('database.sqlite'),
): Promise<TestDatabase> {
  const database = await createDatabase();
  if (!ON_POSTGRES) {
    copyFileSync(file, database.url.replace('sqlite:', ''));
    return database;
  }
  const source = await new DataSource({
    type: 'postgres',
    url: database.url,
    installExtensions: false,
    migrations: migrationsOf(release),
  }).initialize();
  await source.runMigrations();
  await source.transaction((manager) => copyRows(openFrozen(release, file), manager));
  await source.destroy();
  return database;
}

async function copyRows(frozen: Sqlite.Database, manager: EntityManager): Promise<void> {
  // Lets rows arrive before those that they refer to.
  await manager.query('SET LOCAL session_replication_role = replica');
  const tables = frozen
    .prepare("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
    .pluck()
    .all();
  for (const table of tables.filter((name) => name !== 'migrations')) {
    await manager.query(`DELETE FROM "${table}"`);
    for (const row of frozen.prepare<[], object>(`SELECT * FROM "${table}"`).all()) {
      const columns = Object.keys(row).map((name) => `"${name}"`);
      const places = columns.map((_name, index) => `$${index + 1}`);
      await manager.query(
        `INSERT INTO "${table}" (${columns}) VALUES (${places})`,
        Object.values(row),
      );
    }
  }
  frozen.close();
}
