import type { QueryRunner } from 'typeorm';
import {
  createTables,
  ForwardMigration,
  id,
  integer,
  KEY,
  NULLABLE,
  reference,
  text,
  time,
} from './table-parts.js';

export class Webhooks1798000000005 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await createTables(runner, [
      {
        name: 'webhooks',
        columns: [
          id('id', KEY),
          id('workspaceId'),
          text('url'),
          { name: 'isFromOpenMode', type: 'boolean' },
          text('events'),
          text('disabledReason', NULLABLE),
          text('secret'),
          text('previousSecret', NULLABLE),
          time('previousSecretExpiresAt', NULLABLE),
          time('createdAt'),
          time('updatedAt'),
        ],
        indices: [{ name: 'webhooks_by_workspace', columnNames: ['workspaceId', 'id'] }],
        foreignKeys: [reference('webhooks_workspace', 'workspaceId', 'workspaces')],
      },
      {
        name: 'webhook_deliveries',
        columns: [
          id('id', KEY),
          id('webhookId'),
          id('runId', NULLABLE),
          text('type'),
          text('body'),
          text('status'),
          time('dueAt', NULLABLE),
          time('claimedAt', NULLABLE),
          integer('failures'),
          text('attempts'),
          time('createdAt'),
        ],
        indices: [
          { name: 'webhook_deliveries_by_webhook', columnNames: ['webhookId', 'id'] },
          { name: 'webhook_deliveries_by_due_time', columnNames: ['webhookId', 'dueAt'] },
          { name: 'webhook_deliveries_by_status', columnNames: ['status'] },
          { name: 'webhook_deliveries_by_run', columnNames: ['runId'] },
        ],
        foreignKeys: [reference('webhook_deliveries_webhook', 'webhookId', 'webhooks', 'CASCADE')],
      },
    ]);
  }
}
