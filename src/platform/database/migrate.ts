import { MigrationExecutor, type DataSource, type QueryRunner } from 'typeorm';
import { StartupError } from '../config/startup-error.js';
import { inPostgresTransaction } from './postgres-transaction.js';
import { withWriteLock } from './sqlite-locks.js';

/** Any fixed number: it names the lock that keeps two processes from migrating at once. */
const MIGRATION_LOCK = 73_010_001;

/** Brings the database up to date in one transaction, and returns the migrations that it applied. */
export function migrate(source: DataSource): Promise<string[]> {
  return source.options.type === 'postgres' ? applyOnPostgres(source) : applyOnSqlite(source);
}

function applyOnPostgres(source: DataSource): Promise<string[]> {
  return inPostgresTransaction(source, async (manager) => {
    // It ends with the transaction. Behind a pooler, a session's lock could never be given back.
    await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    return applyPending(source, manager.queryRunner!);
  });
}

async function applyOnSqlite(source: DataSource): Promise<string[]> {
  const runner = source.createQueryRunner();
  // Foreign keys go off, or rebuilding a table would cascade. That only works outside a transaction.
  await runner.beforeMigration();
  try {
    return await withWriteLock(runner.manager, () => applyPending(source, runner));
  } finally {
    await runner.afterMigration();
    await runner.release();
  }
}

async function applyPending(source: DataSource, runner: QueryRunner): Promise<string[]> {
  const executor = new MigrationExecutor(source, runner);
  executor.transaction = 'none';
  const known = new Set(source.migrations.map((migration) => migration.constructor.name));
  const foreign = (await executor.getExecutedMigrations()).find(({ name }) => !known.has(name));
  if (foreign) {
    throw new StartupError(
      `A newer Scrimmage has migrated this database (${foreign.name}). Upgrade this one to use it.`,
    );
  }
  return (await executor.executePendingMigrations()).map(({ name }) => name);
}
