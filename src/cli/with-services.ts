import type { INestApplicationContext } from '@nestjs/common';
import { createServices } from '../app/create-app.js';
import { readConfig } from '../platform/config/read-config.js';

/** Runs a command on the database, beside any server. It queues nothing, so it needs no Redis. */
export async function withServices<Value>(
  work: (app: INestApplicationContext) => Promise<Value>,
  variables = process.env,
): Promise<Value> {
  const app = await createServices(
    readConfig({ LOG_LEVEL: 'warn', ...variables, REDIS_URL: '' }, 'tool'),
  );
  try {
    return await work(app);
  } finally {
    await app.close();
  }
}
