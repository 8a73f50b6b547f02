import { TableIndex, type QueryRunner } from 'typeorm';
import {
  createTables,
  ForwardMigration,
  id,
  KEY,
  NULLABLE,
  reference,
  savedTable,
  sortIdsByBytes,
  text,
  time,
} from './table-parts.js';

const SAVED_TABLES = [
  'teams',
  'characters',
  'character_classes',
  'bots',
  'chassis',
  'weapons',
  'programs',
];

export class Users1798000000012 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    const users = savedTable('users', [text('externalId', NULLABLE), text('metadata', NULLABLE)]);
    users.indices!.push({
      name: 'users_by_external_id',
      columnNames: ['workspaceId', 'externalId'],
      isUnique: true,
    });
    await createTables(runner, [
      users,
      {
        name: 'user_tokens',
        columns: [
          id('id', KEY),
          id('userId'),
          id('workspaceId'),
          text('hash'),
          text('ending'),
          time('createdAt'),
          time('expiresAt'),
          time('revokedAt', NULLABLE),
        ],
        indices: [
          { name: 'user_tokens_by_hash', columnNames: ['hash'], isUnique: true },
          { name: 'user_tokens_by_user', columnNames: ['userId', 'id'] },
          { name: 'user_tokens_by_expiry', columnNames: ['expiresAt'] },
        ],
        foreignKeys: [reference('user_tokens_user', 'userId', 'users', 'CASCADE')],
      },
    ]);
    await sortIdsByBytes(runner, ['users', 'user_tokens']);

    for (const table of SAVED_TABLES) {
      await addId(runner, table, 'ownerId');
      await runner.query(`ALTER TABLE ${table} ADD COLUMN "metadata" text`);
      await indexWhereSet(runner, table, `${table}_by_owner`, ['ownerId', 'id']);
    }
    for (const column of ['ownerId', 'leagueId', 'opponentId']) await addId(runner, 'runs', column);
    await indexWhereSet(runner, 'runs', 'runs_by_owner', ['ownerId', 'kind', 'id']);
    await indexWhereSet(runner, 'runs', 'runs_by_league', ['leagueId', 'kind', 'id']);
    await indexWhereSet(runner, 'runs', 'runs_by_league_and_status', [
      'leagueId',
      'kind',
      'status',
      'id',
    ]);
    await indexWhereSet(runner, 'runs', 'runs_by_opponent', ['opponentId', 'id']);
    await addLines(runner);
    await addId(runner, 'run_programs', 'ownerId');
    await indexWhereSet(runner, 'run_programs', 'run_programs_by_owner', ['ownerId', 'hash']);
    await addId(runner, 'run_shares', 'ownerId');
    await indexWhereSet(runner, 'run_shares', 'run_shares_by_owner', ['ownerId']);
  }
}

async function addLines(runner: QueryRunner): Promise<void> {
  await addId(runner, 'runs', 'lineId');
  await runner.query('ALTER TABLE runs ADD COLUMN "lineTurn" integer NOT NULL DEFAULT (0)');
  const indices = {
    runs_by_line: ['lineId', 'status', 'lineTurn'],
    runs_in_lines: ['workspaceId', 'status', 'lineTurn', 'id'],
    runs_in_lines_by_turn: ['workspaceId', 'status', 'turn'],
  };
  for (const [name, columnNames] of Object.entries(indices)) {
    await indexWhereSet(runner, 'runs', name, columnNames, 'lineId');
  }
}

/** In SQL, because TypeORM would copy the whole table to add a column on SQLite. */
async function addId(runner: QueryRunner, table: string, column: string): Promise<void> {
  const collation = runner.dataSource.options.type === 'postgres' ? ' COLLATE "C"' : '';
  await runner.query(`ALTER TABLE ${table} ADD COLUMN "${column}" varchar(36)${collation}`);
}

/** Leaves out the rows in which one column is empty, so that they cost no more to write. */
function indexWhereSet(
  runner: QueryRunner,
  table: string,
  name: string,
  columnNames: string[],
  column = columnNames[0]!,
): Promise<void> {
  const where = `"${column}" IS NOT NULL`;
  return runner.createIndex(table, new TableIndex({ name, columnNames, where }));
}
