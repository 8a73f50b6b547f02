import type { Type } from '@nestjs/common';
import type { Database as SqliteConnection } from 'better-sqlite3';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { MIGRATIONS } from '../../../migrations/index.js';
import { messageOf, StartupError } from '../config/startup-error.js';
import { parsePostgresUrl, type DatabaseLocation } from '../config/value-formats.js';
import { nameBytesColumns } from './columns.js';
import { SILENCE_MILLISECONDS } from './postgres-transaction.js';
import { BUSY_TIMEOUT_MILLISECONDS, enableWal } from './sqlite-locks.js';

const CONNECT_TIMEOUT_MILLISECONDS = 5000;
const CONNECTION_LIFETIME_SECONDS = 60;

export async function connect(location: DatabaseLocation, entities: Type[]): Promise<DataSource> {
  nameBytesColumns(location.kind === 'postgres' ? 'bytea' : 'blob');
  try {
    const source = await new DataSource({
      ...driverOptions(location),
      entities,
      migrations: MIGRATIONS,
    }).initialize();
    if (location.kind === 'sqlite') await enableWal(source.manager);
    return source;
  } catch (error) {
    throw new StartupError(
      `Cannot open ${describeLocation(location)} (DATABASE_URL): ${messageOf(error)}`,
    );
  }
}

/** Where the data lives, without credentials. */
export function describeLocation(location: DatabaseLocation): string {
  if (location.kind === 'sqlite') return `SQLite at ${location.path}`;
  const { host, pathname, searchParams } = parsePostgresUrl(location.url)!;
  return `PostgreSQL at ${searchParams.get('host') ?? host}${pathname}`;
}

function driverOptions(location: DatabaseLocation): DataSourceOptions {
  if (location.kind === 'postgres') {
    return {
      type: 'postgres',
      url: location.url,
      applicationName: 'scrimmage',
      connectTimeoutMS: CONNECT_TIMEOUT_MILLISECONDS,
      installExtensions: false,
      extra: {
        // A machine that loses power closes no connection, and we would wait hours for its answer.
        keepAlive: true,
        keepAliveInitialDelayMillis: SILENCE_MILLISECONDS,
        // After a failover, a connection to the demoted server would otherwise be kept for good.
        maxLifetimeSeconds: CONNECTION_LIFETIME_SECONDS,
      },
    };
  }
  return {
    type: 'better-sqlite3',
    database: location.path,
    timeout: BUSY_TIMEOUT_MILLISECONDS,
    prepareDatabase: (connection: SqliteConnection) => {
      // With WAL's usual setting, a power cut could undo a commit that was acknowledged.
      connection.pragma('synchronous = FULL');
    },
  };
}
