import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './table-parts.js';

export class Playbooks1798000000016 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    // In SQL, because TypeORM would copy the whole table to add a column on SQLite.
    for (const table of ['bots', 'teams', 'leagues']) {
      await runner.query(`ALTER TABLE ${table} ADD COLUMN "playbook" text`);
    }
  }
}
