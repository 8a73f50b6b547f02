import { Global, Module, type DynamicModule, type Type } from '@nestjs/common';
import { Config } from '../platform/config/config.js';
import { connect } from '../platform/database/connect.js';
import { Database } from '../platform/database/database.js';
import { migrate } from '../platform/database/migrate.js';
import { PublicUrl } from '../platform/http/public-url.js';
import { log } from '../platform/log.js';
import { SourceChecks } from '../platform/source-checks.js';
import { Threads } from '../platform/threads.js';

/** What every feature stands on: settings, database and threads. */
@Global()
@Module({})
export class PlatformModule {
  static with(config: Config, entities: Type[]): DynamicModule {
    const providers = [
      { provide: Config, useValue: config },
      { provide: Database, useFactory: () => openDatabase(config, entities) },
      Threads,
      SourceChecks,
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
