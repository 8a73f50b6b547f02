import type { QueryRunner } from 'typeorm';
import { ForwardMigration, sortIdsByBytes } from './table-parts.js';

export class IdOrder1798000000010 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await sortIdsByBytes(runner, [
      ...['workspaces', 'api_keys', 'webhooks', 'webhook_deliveries'],
      ...['runs', 'run_tags', 'run_shares', 'idempotency_keys', 'log_chunks'],
      ...['teams', 'characters', 'character_classes', 'bots', 'chassis', 'weapons'],
      ...['saved_uses', 'records', 'rated_pairs'],
    ]);
  }
}
