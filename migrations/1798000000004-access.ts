import type { QueryRunner } from 'typeorm';
import {
  createTables,
  ForwardMigration,
  id,
  KEY,
  NULLABLE,
  reference,
  text,
  time,
} from './table-parts.js';

export class Access1798000000004 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await createTables(runner, [
      {
        name: 'api_keys',
        columns: [
          id('id', KEY),
          id('workspaceId'),
          text('name'),
          text('scopes'),
          text('hash'),
          text('ending'),
          time('createdAt'),
          time('revokedAt', NULLABLE),
        ],
        indices: [
          { name: 'api_keys_by_hash', columnNames: ['hash'], isUnique: true },
          { name: 'api_keys_by_workspace', columnNames: ['workspaceId', 'id'] },
        ],
        foreignKeys: [reference('api_keys_workspace', 'workspaceId', 'workspaces')],
      },
      {
        name: 'run_shares',
        columns: [text('hash', KEY), id('runId'), id('workspaceId'), time('createdAt')],
        indices: [{ name: 'run_shares_by_run', columnNames: ['runId'] }],
        foreignKeys: [reference('run_shares_run', 'runId', 'runs', 'CASCADE')],
      },
    ]);
  }
}
