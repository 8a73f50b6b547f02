import type { QueryRunner } from 'typeorm';
import {
  bytes,
  createTables,
  ForwardMigration,
  id,
  integer,
  KEY,
  NULLABLE,
  real,
  reference,
  text,
  time,
} from './table-parts.js';

export class Runs1798000000001 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await createTables(runner, [
      { name: 'workspaces', columns: [id('id', KEY), text('name'), time('createdAt')] },
      {
        name: 'runs',
        columns: [
          id('id', KEY),
          id('workspaceId'),
          id('keyId', NULLABLE),
          text('kind'),
          text('game'),
          integer('rulesVersion'),
          text('seed'),
          text('status'),
          real('progress'),
          integer('turn'),
          integer('attempt'),
          integer('failures'),
          time('dueAt'),
          time('leaseExpiresAt', NULLABLE),
          id('parentId', NULLABLE),
          integer('parentStage', NULLABLE),
          integer('stage'),
          integer('waitingFor'),
          real('stageProgress'),
          time('createdAt'),
          time('startedAt', NULLABLE),
          time('finishedAt', NULLABLE),
          text('error', NULLABLE),
          text('metadata', NULLABLE),
          text('spec'),
          text('output', NULLABLE),
          text('state', NULLABLE),
        ],
        indices: [
          { name: 'runs_by_workspace', columnNames: ['workspaceId', 'kind', 'id'] },
          { name: 'runs_by_game', columnNames: ['workspaceId', 'kind', 'game', 'id'] },
          { name: 'runs_by_kind_and_status', columnNames: ['workspaceId', 'kind', 'status', 'id'] },
          {
            name: 'runs_by_parent',
            columnNames: ['parentId', 'parentStage'],
            where: '"parentId" IS NOT NULL',
          },
          { name: 'runs_by_turn', columnNames: ['status', 'turn', 'id'] },
          { name: 'runs_by_status', columnNames: ['workspaceId', 'status', 'turn'] },
        ],
        foreignKeys: [
          reference('runs_workspace', 'workspaceId', 'workspaces'),
          reference('runs_parent', 'parentId', 'runs', 'CASCADE'),
        ],
      },
      {
        name: 'run_tags',
        columns: [id('tag', KEY), id('runId', KEY)],
        indices: [{ name: 'run_tags_by_run', columnNames: ['runId'] }],
        foreignKeys: [reference('run_tags_run', 'runId', 'runs', 'CASCADE')],
      },
      {
        name: 'idempotency_keys',
        columns: [
          id('workspaceId', KEY),
          text('operation', KEY),
          text('key', KEY),
          text('inputHash'),
          text('runIds'),
          time('createdAt'),
        ],
        indices: [{ name: 'idempotency_keys_by_age', columnNames: ['createdAt'] }],
      },
      {
        name: 'log_chunks',
        columns: [
          id('runId', KEY),
          integer('firstTick', KEY),
          integer('lastTick'),
          integer('nextSequence'),
          bytes(runner, 'events'),
          bytes(runner, 'frames'),
        ],
        foreignKeys: [reference('log_chunks_run', 'runId', 'runs', 'CASCADE')],
      },
    ]);
    if (await hasLz4(runner)) {
      // A finished run's row is long enough to be compressed, and the default method is slow.
      await runner.query(
        'ALTER TABLE runs ALTER spec SET COMPRESSION lz4, ALTER output SET COMPRESSION lz4',
      );
    }
    await runner.query(
      `INSERT INTO workspaces (id, name, "createdAt")
       VALUES ('00000000-0000-7000-8000-000000000000', 'Default', ${Date.now()})`,
    );
  }
}

/** True of most builds of PostgreSQL from version 14 on. */
async function hasLz4(runner: QueryRunner): Promise<boolean> {
  if (runner.dataSource.options.type !== 'postgres') return false;
  const settings = (await runner.query(
    `SELECT 1 FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)`,
  )) as unknown[];
  return settings.length > 0;
}
