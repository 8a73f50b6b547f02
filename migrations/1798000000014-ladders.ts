import type { QueryRunner, TableOptions } from 'typeorm';
import {
  createTables,
  ForwardMigration,
  id,
  integer,
  KEY,
  NULLABLE,
  real,
  reference,
  sortIdsByBytes,
  text,
} from './table-parts.js';

export class Ladders1798000000014 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    const tables: TableOptions[] = [
      {
        name: 'ladders',
        columns: [
          id('id', KEY),
          id('workspaceId'),
          text('game'),
          integer('rulesVersion'),
          text('terms'),
          integer('matchesPerSide'),
          integer('size'),
          integer('version'),
        ],
        indices: [{ name: 'ladders_by_workspace', columnNames: ['workspaceId'] }],
        foreignKeys: [reference('ladders_workspace', 'workspaceId', 'workspaces', 'CASCADE')],
      },
      {
        name: 'ladder_entries',
        columns: [
          id('id', KEY),
          id('leagueId'),
          id('userId', NULLABLE),
          text('entrant', NULLABLE),
          real('rating'),
          real('deviation'),
          integer('meetings'),
          id('lastForfeitMatchId', NULLABLE),
        ],
        indices: [
          { name: 'ladder_entries_by_user', columnNames: ['leagueId', 'userId'], isUnique: true },
          { name: 'ladder_entries_by_rating', columnNames: ['leagueId', 'rating'] },
        ],
        foreignKeys: [reference('ladder_entries_ladder', 'leagueId', 'ladders', 'CASCADE')],
      },
      {
        name: 'ladder_meetings',
        columns: [
          id('firstId', KEY),
          id('secondId', KEY),
          id('leagueId'),
          integer('homeOwed'),
          integer('awayOwed'),
          integer('firstWins'),
          integer('secondWins'),
          integer('draws'),
          integer('firstForfeits'),
          integer('secondForfeits'),
        ],
        indices: [
          { name: 'ladder_meetings_by_second', columnNames: ['secondId'] },
          { name: 'ladder_meetings_by_league', columnNames: ['leagueId', 'firstId', 'secondId'] },
        ],
        foreignKeys: [
          reference('ladder_meetings_first', 'firstId', 'ladder_entries', 'CASCADE'),
          reference('ladder_meetings_second', 'secondId', 'ladder_entries', 'CASCADE'),
        ],
      },
      {
        name: 'ladder_placements',
        columns: [
          id('entryId', KEY),
          id('leagueId'),
          id('runId'),
          integer('unbooked'),
          integer('restarts'),
          { name: 'isStale', type: 'boolean' },
        ],
        indices: [{ name: 'ladder_placements_by_league', columnNames: ['leagueId'] }],
        foreignKeys: [reference('ladder_placements_ladder', 'leagueId', 'ladders', 'CASCADE')],
      },
    ];
    await createTables(runner, tables);
    await sortIdsByBytes(
      runner,
      tables.map(({ name }) => name),
    );
  }
}
