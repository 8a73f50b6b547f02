import { Global, Module, type DynamicModule, type Type } from '@nestjs/common';
import { Config } from './config/config.js';
import { connect } from './database/connect.js';
import { Database } from './database/database.js';
import { migrate } from './database/migrate.js';
import { HealthController } from './health/health.controller.js';
import { Health } from './health/health.js';
import { PublicUrl } from './http/public-url.js';
import { log } from './log.js';
import { EmbeddedQueue } from './queue/embedded-queue.js';
import { JobQueue } from './queue/job-queue.js';
import { Threads } from './threads.js';

/** What every feature stands on: settings, database, queue and threads. */
@Global()
@Module({})
export class PlatformModule {
  static with(config: Config, entities: Type[]): DynamicModule {
    const providers = [
      { provide: Config, useValue: config },
      { provide: Database, useFactory: () => openDatabase(config, entities) },
      { provide: JobQueue, useFactory: () => openQueue(config) },
      Threads,
      PublicUrl,
      Health,
    ];
    return {
      module: PlatformModule,
      controllers: [HealthController],
      providers,
      exports: providers,
    };
  }
}

async function openDatabase(config: Config, entities: Type[]): Promise<Database> {
  const source = await connect(config.database, entities);
  const migrations = await migrate(source);
  if (migrations.length > 0) log.info({ migrations }, 'Migrated the database');
  return new Database(source);
}

async function openQueue(config: Config): Promise<JobQueue> {
  if (config.redisUrl === null) return new EmbeddedQueue();
  const { BullMqQueue } = await import('./queue/bullmq-queue.js');
  return BullMqQueue.connect(config.redisUrl, config);
}
