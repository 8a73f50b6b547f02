import { MigrationExecutor, type DataSource, type QueryRunner } from 'typeorm';
import { StartupError } from '../config/startup-error.js';
import { withWriteLock } from './sqlite-locks.js';

/** Any fixed number: it names the lock that keeps two processes from migrating at once. */
const MIGRATION_LOCK = 73_010_001;

/** Brings the database up to date in one transaction, and returns the migrations that it applied. */
export async function migrate(source: DataSource): Promise<string[]> {
  const runner = source.createQueryRunner();
  const applyAlone = source.options.type === 'postgres' ? applyOnPostgres : applyOnSqlite;
  try {
    return await applyAlone(source, runner);
  } finally {
    await runner.release();
  }
}

async function applyOnPostgres(source: DataSource, runner: QueryRunner): Promise<string[]> {
  await runner.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
  try {
    return await applyPending(source, new MigrationExecutor(source, runner));
  } finally {
    await runner.query('SELECT pg_advisory_unlock($1)', [MIGRATION_LOCK]);
  }
}

async function applyOnSqlite(source: DataSource, runner: QueryRunner): Promise<string[]> {
  const executor = new MigrationExecutor(source, runner);
  executor.transaction = 'none';
  // Foreign keys go off, or rebuilding a table would cascade. That only works outside a transaction.
  await runner.beforeMigration();
  try {
    return await withWriteLock(runner.manager, () => applyPending(source, executor));
  } finally {
    await runner.afterMigration();
  }
}

async function applyPending(source: DataSource, executor: MigrationExecutor): Promise<string[]> {
  const known = new Set(source.migrations.map((migration) => migration.constructor.name));
  const foreign = (await executor.getExecutedMigrations()).find(({ name }) => !known.has(name));
  if (foreign) {
    throw new StartupError(
      `A newer Scrimmage has migrated this database (${foreign.name}). Upgrade this one to use it.`,
    );
  }
  return (await executor.executePendingMigrations()).map(({ name }) => name);
}
