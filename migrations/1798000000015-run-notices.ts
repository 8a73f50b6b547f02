import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './table-parts.js';

/** How processes tell each other of new and finished runs. A SQLite database has only one. */
export class RunNotices1798000000015 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    if (runner.dataSource.options.type !== 'postgres') return;
    // Unlogged, since a notice matters for moments, and its readers start afresh after a crash.
    await runner.query(`CREATE UNLOGGED TABLE run_notices (
      "transactionId" xid8 NOT NULL DEFAULT pg_current_xact_id(),
      "notedAt" timestamptz NOT NULL DEFAULT clock_timestamp(),
      "workspaceId" text NOT NULL,
      "kind" text NOT NULL,
      "haveEnded" boolean NOT NULL,
      "runIds" text[] NOT NULL
    )`);
    await runner.query('CREATE INDEX run_notices_by_transaction ON run_notices ("transactionId")');
  }
}
