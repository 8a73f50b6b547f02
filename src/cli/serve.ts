import { createApi } from '../app/create-app.js';
import { storeExamplesOnFirstStart } from '../app/examples.js';
import { DEFAULT_DATABASE_PATH, type Config } from '../platform/config/config.js';
import { readConfig } from '../platform/config/read-config.js';
import { describeLocation } from '../platform/database/connect.js';
import { becomeOnlyServer } from '../platform/database/server-lock.js';
import { listen } from '../platform/http/listen.js';
import { DEFAULT_PORT, PublicUrl } from '../platform/http/public-url.js';
import { runUntilStopped, secondsToStop } from './run-until-stopped.js';

export async function serve(): Promise<void> {
  const config = readConfig(process.env, 'serve');
  // Before migrating, which would change the tables under the other server.
  if (config.database.kind === 'sqlite') {
    await becomeOnlyServer(config.database.path, secondsToStop(config));
  }
  const app = await createApi(config);
  if (config.database.kind === 'sqlite' && config.database.path === DEFAULT_DATABASE_PATH) {
    await storeExamplesOnFirstStart(app);
  }
  const server = app.getHttpServer();
  await listen(server, config.host, config.port ?? DEFAULT_PORT);
  await runUntilStopped(app, server);
  console.log(banner(app.get(PublicUrl).listeningOrigin(), config));
}

function banner(origin: string, config: Config): string {
  const queue = config.redisUrl === null ? 'in-process queue' : 'BullMQ on Redis';
  return [
    `Scrimmage is listening on ${origin}`,
    `  GraphQL playground  ${origin}/graphql`,
    `  REST reference      ${origin}/docs`,
    `  Data                ${describeLocation(config.database)}`,
    `  Jobs                ${queue}, ${config.workerThreads} worker thread(s)`,
    `  Access              ${config.adminKey === null ? 'open, on this machine only' : 'by key'}`,
  ].join('\n');
}
