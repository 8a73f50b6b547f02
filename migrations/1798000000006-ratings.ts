import type { QueryRunner } from 'typeorm';
import { createTables, ForwardMigration, id, integer, KEY } from './table-parts.js';

export class Ratings1798000000006 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await createTables(runner, [
      {
        name: 'rated_pairs',
        columns: [
          id('workspaceId', KEY),
          id('game', KEY),
          id('firstId', KEY),
          id('secondId', KEY),
          integer('firstWins'),
          integer('secondWins'),
          integer('draws'),
        ],
      },
    ]);
  }
}
