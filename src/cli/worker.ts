import { createServices } from '../app/create-app.js';
import { workerServer } from '../app/worker-server.js';
import { readConfig } from '../platform/config/read-config.js';
import { describeLocation } from '../platform/database/connect.js';
import { listen } from '../platform/http/listen.js';
import { runUntilStopped } from './run-until-stopped.js';

export async function worker(): Promise<void> {
  const config = readConfig(process.env, 'worker');
  const app = await createServices(config);
  if (config.port !== null) await listen(workerServer(app), config.host, config.port);
  await runUntilStopped(app, null);
  console.log(
    `Scrimmage worker is ready, with ${config.workerThreads} thread(s), on ${describeLocation(config.database)}`,
  );
}
