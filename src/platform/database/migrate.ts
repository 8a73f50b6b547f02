import { MigrationExecutor, type DataSource, type QueryRunner } from 'typeorm';
import { StartupError } from '../config/startup-error.js';

/** Any fixed number: it names the lock that keeps two processes from migrating at once. */
const MIGRATION_LOCK = 73_010_001;

/** Brings the database up to date in one transaction, and returns the migrations that it applied. */
export async function migrate(source: DataSource): Promise<string[]> {
  const runner = source.createQueryRunner();
  const isPostgres = source.options.type === 'postgres';
  try {
    if (isPostgres) await runner.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    return await applyPending(source, runner);
  } finally {
    if (isPostgres) await runner.query('SELECT pg_advisory_unlock($1)', [MIGRATION_LOCK]);
    await runner.release();
  }
}

async function applyPending(source: DataSource, runner: QueryRunner): Promise<string[]> {
  const executor = new MigrationExecutor(source, runner);
  const known = new Set(source.migrations.map((migration) => migration.constructor.name));
  const foreign = (await executor.getExecutedMigrations()).find(({ name }) => !known.has(name));
  if (foreign) {
    throw new StartupError(
      `A newer Scrimmage has migrated this database (${foreign.name}). Upgrade this one to use it.`,
    );
  }
  return (await executor.executePendingMigrations()).map(({ name }) => name);
}
