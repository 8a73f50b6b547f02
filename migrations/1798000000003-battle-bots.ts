import type { QueryRunner } from 'typeorm';
import {
  createTables,
  ForwardMigration,
  id,
  integer,
  NULLABLE,
  real,
  reference,
  savedTable,
  text,
} from './table-parts.js';

export class BattleBots1798000000003 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    const madeInPlace = { name: 'madeInPlace', type: 'boolean' };
    const bots = savedTable('bots', [
      text('tactic'),
      text('color', NULLABLE),
      id('chassisId'),
      id('weaponId'),
    ]);
    bots.indices!.push(
      { name: 'bots_by_chassis', columnNames: ['chassisId'] },
      { name: 'bots_by_weapon', columnNames: ['weaponId'] },
    );
    bots.foreignKeys!.push(
      reference('bots_chassis', 'chassisId', 'chassis'),
      reference('bots_weapon', 'weaponId', 'weapons'),
    );
    await createTables(runner, [
      savedTable('chassis', [madeInPlace, integer('health'), real('radius')]),
      savedTable('weapons', [
        madeInPlace,
        integer('damage'),
        integer('range'),
        integer('accuracyPercent'),
        integer('rechargeSeconds'),
      ]),
      bots,
    ]);
  }
}
