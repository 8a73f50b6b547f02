import type { QueryRunner, TableForeignKeyOptions } from 'typeorm';
import {
  bytes,
  createTables,
  ForwardMigration,
  id,
  integer,
  KEY,
  NULLABLE,
  reference,
  savedTable,
  sortIdsByBytes,
  text,
  time,
} from './table-parts.js';

export class Programs1798000000011 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    const tables = [
      {
        name: 'program_sources',
        columns: [id('workspaceId', KEY), text('hash', KEY), text('language'), text('source')],
        foreignKeys: [reference('program_sources_workspace', 'workspaceId', 'workspaces')],
      },
      savedTable('programs', [text('game'), integer('revision'), text('language'), text('hash')]),
      {
        name: 'program_revisions',
        columns: [
          id('programId', KEY),
          integer('revision', KEY),
          id('workspaceId'),
          text('language'),
          text('hash'),
          time('createdAt'),
        ],
        indices: [{ name: 'program_revisions_by_source', columnNames: ['workspaceId', 'hash'] }],
        foreignKeys: [
          reference('program_revisions_program', 'programId', 'programs', 'CASCADE'),
          sourceReference('program_revisions_source'),
        ],
      },
      {
        name: 'run_programs',
        columns: [
          id('runId', KEY),
          text('hash', KEY),
          id('workspaceId'),
          id('ownerKeyId', NULLABLE),
        ],
        indices: [
          { name: 'run_programs_by_source', columnNames: ['workspaceId', 'hash', 'ownerKeyId'] },
        ],
        foreignKeys: [
          reference('run_programs_run', 'runId', 'runs', 'CASCADE'),
          sourceReference('run_programs_source'),
        ],
      },
      {
        name: 'program_logs',
        columns: [id('runId', KEY), text('side', KEY), bytes(runner, 'log')],
        foreignKeys: [reference('program_logs_run', 'runId', 'runs', 'CASCADE')],
      },
    ];
    await createTables(runner, tables);

    // In SQL, because TypeORM would copy the whole table to add a column on SQLite.
    await runner.query('ALTER TABLE runs ADD COLUMN "hasPrograms" boolean');
    await runner.query(`ALTER TABLE log_chunks ADD COLUMN "orders" ${bytes(runner, '').type}`);
    await runner.query('ALTER TABLE bots ADD COLUMN "programId" varchar(36)');
    await runner.query('ALTER TABLE teams ADD COLUMN "programId" varchar(36)');
    await sortIdsByBytes(runner, [...tables.map(({ name }) => name), 'bots', 'teams']);
  }
}

function sourceReference(name: string): TableForeignKeyOptions {
  const key = ['workspaceId', 'hash'];
  return {
    ...reference(name, '', 'program_sources'),
    columnNames: key,
    referencedColumnNames: key,
  };
}
