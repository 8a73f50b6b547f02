import type { QueryRunner, TableOptions } from 'typeorm';
import {
  createTables,
  ForwardMigration,
  id,
  integer,
  KEY,
  NULLABLE,
  reference,
  sortIdsByBytes,
  text,
  time,
} from './table-parts.js';

const SOURCE_KEY = ['workspaceId', 'hash'];

export class Leagues1798000000013 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    const tables: TableOptions[] = [
      {
        name: 'leagues',
        columns: [
          id('id', KEY),
          id('workspaceId'),
          text('name'),
          text('nameKey'),
          text('game'),
          text('rules'),
          text('pinned'),
          text('metadata', NULLABLE),
          text('status'),
          time('opensAt', NULLABLE),
          time('closesAt', NULLABLE),
          text('joinCode', NULLABLE),
          integer('joinLimit'),
          integer('joinCount'),
          integer('lastMemberNumber'),
          text('finalFormat'),
          integer('finalSize'),
          integer('finalMatchesPerPairing'),
          id('finalId', NULLABLE),
          time('createdAt'),
          time('updatedAt'),
        ],
        indices: [
          { name: 'leagues_by_workspace', columnNames: ['workspaceId', 'id'] },
          { name: 'leagues_by_deadline', columnNames: ['status', 'closesAt'] },
          { name: 'leagues_by_join_code', columnNames: ['joinCode'], isUnique: true },
          { name: 'leagues_by_final', columnNames: ['finalId'] },
        ],
        foreignKeys: [
          reference('leagues_workspace', 'workspaceId', 'workspaces'),
          reference('leagues_final', 'finalId', 'runs', 'SET NULL'),
        ],
      },
      {
        name: 'league_members',
        columns: [
          id('leagueId', KEY),
          id('userId', KEY),
          id('workspaceId'),
          integer('number'),
          integer('finalPlace', NULLABLE),
          time('joinedAt'),
        ],
        indices: [{ name: 'league_members_by_user', columnNames: ['userId', 'leagueId'] }],
        foreignKeys: [
          reference('league_members_league', 'leagueId', 'leagues', 'CASCADE'),
          reference('league_members_user', 'userId', 'users'),
        ],
      },
      {
        name: 'league_entries',
        columns: [
          id('id', KEY),
          id('workspaceId'),
          id('leagueId'),
          id('userId'),
          text('status'),
          integer('revision', NULLABLE),
          text('name'),
          text('color', NULLABLE),
          text('program', NULLABLE),
          text('side'),
          text('faults'),
          text('snapshot', NULLABLE),
          text('hash', NULLABLE),
          id('sourceOwnerId', NULLABLE),
          text('refusedSource', NULLABLE),
          time('createdAt'),
        ],
        indices: [
          { name: 'league_entries_by_member', columnNames: ['leagueId', 'userId', 'id'] },
          { name: 'league_entries_by_status', columnNames: ['leagueId', 'status', 'userId'] },
          { name: 'league_entries_by_source', columnNames: SOURCE_KEY },
        ],
        foreignKeys: [
          reference('league_entries_league', 'leagueId', 'leagues', 'CASCADE'),
          {
            ...reference('league_entries_source', '', 'program_sources'),
            columnNames: SOURCE_KEY,
            referencedColumnNames: SOURCE_KEY,
          },
        ],
      },
      {
        name: 'league_links',
        columns: [text('hash', KEY), id('leagueId'), id('workspaceId'), time('createdAt')],
        indices: [{ name: 'league_links_by_league', columnNames: ['leagueId'] }],
        foreignKeys: [reference('league_links_league', 'leagueId', 'leagues', 'CASCADE')],
      },
    ];
    await createTables(runner, tables);
    await sortIdsByBytes(
      runner,
      tables.map(({ name }) => name),
    );
  }
}
