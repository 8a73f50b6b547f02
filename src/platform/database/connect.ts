import type { Type } from '@nestjs/common';
import type { Database as SqliteConnection } from 'better-sqlite3';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { MIGRATIONS } from '../../../migrations/index.js';
import { messageOf, StartupError } from '../config/startup-error.js';
import type { DatabaseLocation } from '../config/value-formats.js';
import { nameBytesColumns } from './columns.js';
import { BUSY_TIMEOUT_MILLISECONDS, enableWal } from './sqlite-locks.js';

const CONNECT_TIMEOUT_MILLISECONDS = 5000;
/** No transaction of ours waits for anything but the database, so this long a silence is a death. */
const SILENCE_MILLISECONDS = 10_000;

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
  const { host, pathname } = new URL(location.url);
  return `PostgreSQL at ${host}${pathname}`;
}

function driverOptions(location: DatabaseLocation): DataSourceOptions {
  if (location.kind === 'postgres') {
    return {
      type: 'postgres',
      url: location.url,
      applicationName: 'scrimmage',
      connectTimeoutMS: CONNECT_TIMEOUT_MILLISECONDS,
      installExtensions: false,
      // A machine that loses power closes no connection. Its locks would outlast it by hours, and
      // so would our wait for its answer.
      extra: {
        idle_in_transaction_session_timeout: SILENCE_MILLISECONDS,
        keepAlive: true,
        keepAliveInitialDelayMillis: SILENCE_MILLISECONDS,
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
