import { Global, Module, type DynamicModule, type Type } from '@nestjs/common';
import { Config } from './config/config.js';
import { connect } from './database/connect.js';
import { Database } from './database/database.js';
import { migrate } from './database/migrate.js';
import { PublicUrl } from './http/public-url.js';
import { log } from './log.js';
import { Threads } from './threads.js';

/** What every feature stands on: settings, database and threads. */
@Global()
@Module({})
export class PlatformModule {
  static with(config: Config, entities: Type[]): DynamicModule {
    const providers = [
      { provide: Config, useValue: config },
      { provide: Database, useFactory: () => openDatabase(config, entities) },
      Threads,
      PublicUrl,
    ];
    return {
      module: PlatformModule,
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
