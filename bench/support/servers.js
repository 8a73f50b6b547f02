import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { temporaryFolder } from '../../scripts/services/host.js';
import { createPostgres } from '../../scripts/services/postgres.js';
import { createRedis } from '../../scripts/services/redis.js';
import { Scrimmage } from './scrimmage.js';

/** Lends a row throwaway servers on this machine, and removes them when it ends or is interrupted. */
export async function withServers(work) {
  const owned = [];
  const start = async (server) => {
    owned.push(server);
    await server.start();
    return server;
  };
  const disposeAll = async () => {
    while (owned.length > 0) await owned.pop().dispose();
  };
  const interrupt = () => disposeAll().finally(() => process.exit(1));

  const servers = {
    /** As `npm start` runs it. */
    onSqlite({ checkout } = {}) {
      const folder = temporaryFolder('bench');
      owned.push({ dispose: () => fs.rmSync(folder, { recursive: true }) });
      return start(
        new Scrimmage({ DATABASE_URL: `sqlite:${path.join(folder, 'bench.db')}` }, checkout),
      );
    },
    async onPostgres({ checkout, isSynced } = {}) {
      const postgres = await start(await createPostgres({ isSynced }));
      const redis = await start(await createRedis());
      return start(new Scrimmage({ DATABASE_URL: postgres.url, REDIS_URL: redis.url }, checkout));
    },
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    await work(servers);
  } finally {
    await disposeAll();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}

/** Runs one statement in a server's database, and gives its rows. */
export async function sql({ settings: { DATABASE_URL: url } }, text) {
  if (url.startsWith('sqlite:')) {
    const database = new Sqlite(url.slice('sqlite:'.length));
    const statement = database.prepare(text);
    const rows = statement.reader ? statement.all() : [statement.run()];
    database.close();
    // That blocked this process, whose clients must now notice the connections that timed out.
    await sleep(10);
    return rows;
  }
  const client = new pg.Client(url);
  // The query fails too, and says why.
  client.on('error', () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}
