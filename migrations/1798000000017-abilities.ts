import type { QueryRunner } from 'typeorm';
import {
  createTables,
  ForwardMigration,
  id,
  integer,
  NULLABLE,
  savedTable,
  sortIdsByBytes,
  text,
} from './table-parts.js';

export class Abilities1798000000017 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    const abilities = savedTable('abilities', [
      id('ownerId', NULLABLE),
      text('metadata', NULLABLE),
      integer('manaCost'),
      text('condition'),
      integer('healthPercent'),
      text('target'),
      text('effects'),
    ]);
    abilities.indices!.push({
      name: 'abilities_by_owner',
      columnNames: ['ownerId', 'id'],
      where: '"ownerId" IS NOT NULL',
    });
    await createTables(runner, [abilities]);
    await sortIdsByBytes(runner, ['abilities']);

    // In SQL, because TypeORM would copy the whole table to add a column on SQLite.
    await runner.query('ALTER TABLE character_classes ADD COLUMN "abilityIds" text');
  }
}
