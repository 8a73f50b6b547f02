import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './table-parts.js';

const COLUMNS = ['firstHosted', 'firstHomeHalves', 'secondHosted', 'secondHomeHalves'];

/** The matches that were counted before stay in the totals, with their sides unknown. */
export class RatedSides1798000000007 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    for (const name of COLUMNS) {
      await runner.query(
        `ALTER TABLE "rated_pairs" ADD COLUMN "${name}" integer NOT NULL DEFAULT (0)`,
      );
    }
  }
}
