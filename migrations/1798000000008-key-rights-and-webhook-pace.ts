import type { QueryRunner } from 'typeorm';
import { createTables, ForwardMigration, id, KEY, text, time } from './table-parts.js';

export class KeyRightsAndWebhookPace1798000000008 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    // In SQL, because TypeORM would copy the whole table to add a column on SQLite.
    await runner.query('ALTER TABLE runs ADD COLUMN "managerStoppedAt" bigint');
    await runner.query('ALTER TABLE webhooks ADD COLUMN "slowedUntil" bigint');

    // Who made a stored link is not known. The run's submitter stays able to revoke it.
    await runner.query('ALTER TABLE run_shares ADD COLUMN "keyId" varchar(36)');
    await runner.query(
      'UPDATE run_shares SET "keyId" = (SELECT "keyId" FROM runs WHERE id = run_shares."runId")',
    );

    await giveIdempotencyKeysHolders(runner);
  }
}

/** SQLite cannot change a primary key, so the table is made anew. */
async function giveIdempotencyKeysHolders(runner: QueryRunner): Promise<void> {
  await runner.query('CREATE TABLE earlier_keys AS SELECT * FROM idempotency_keys');
  await runner.query('DROP TABLE idempotency_keys');
  await createTables(runner, [
    {
      name: 'idempotency_keys',
      columns: [
        id('workspaceId', KEY),
        text('holder', KEY),
        text('operation', KEY),
        text('key', KEY),
        text('inputHash'),
        text('runIds'),
        time('createdAt'),
      ],
      indices: [{ name: 'idempotency_keys_by_age', columnNames: ['createdAt'] }],
    },
  ]);
  // `runIds` is a JSON list, so the first id starts at its third character.
  await runner.query(
    `INSERT INTO idempotency_keys
       ("workspaceId", holder, operation, key, "inputHash", "runIds", "createdAt")
     SELECT earlier."workspaceId",
       CASE WHEN scopes IS NULL OR scopes LIKE '%MANAGE%' THEN 'MANAGE'
            WHEN scopes LIKE '%READ%' THEN 'READ'
            ELSE api_keys.id END,
       operation, key, "inputHash", "runIds", earlier."createdAt"
     FROM earlier_keys earlier
     LEFT JOIN runs ON runs.id = SUBSTR("runIds", 3, 36)
     LEFT JOIN api_keys ON api_keys.id = runs."keyId"`,
  );
  await runner.query('DROP TABLE earlier_keys');
}
