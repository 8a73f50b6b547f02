import type { QueryRunner } from 'typeorm';
import {
  createTables,
  ForwardMigration,
  id,
  integer,
  KEY,
  NULLABLE,
  savedTable,
  text,
} from './table-parts.js';

export class TeamsAndCharacters1798000000002 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await createTables(runner, [
      {
        name: 'records',
        columns: [id('entrantId', KEY), integer('won'), integer('lost'), integer('drawn')],
      },
      {
        name: 'saved_uses',
        columns: [id('userId', KEY), id('usedId', KEY), text('userLabel')],
        indices: [{ name: 'saved_uses_by_used', columnNames: ['usedId'] }],
      },
      savedTable('teams', [text('game'), text('color', NULLABLE), text('roster')]),
      savedTable('characters', [text('class')]),
      savedTable('character_classes', [
        integer('cost'),
        integer('health'),
        integer('strength'),
        integer('mana'),
        integer('intelligence'),
        text('abilities'),
      ]),
    ]);
  }
}
