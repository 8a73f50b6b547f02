// Runs every suite that tests a server on BullMQ, once for each database. Arguments go to jest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from './project.js';
import { createPostgres } from './services/postgres.js';
import { createRedis } from './services/redis.js';

const SETUPS = ['sqlite-bullmq', 'postgres-bullmq'];
const JEST = [
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  'node_modules/jest/bin/jest.js',
  ...process.argv.slice(2),
  // Last, or jest would take a path that follows for the name of another project.
  ...['e2e', 'statistics', 'fuzz', 'restarts'].map((name) => `--selectProjects=${name}`),
];

const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => interruption.abort());

async function passes(variables) {
  const jest = spawn(process.execPath, JEST, {
    cwd: ROOT,
    env: { ...process.env, ...variables },
    stdio: 'inherit',
    signal: interruption.signal,
  });
  const [code] = await once(jest, 'exit');
  return code === 0;
}

const services = [];
try {
  for (const create of [createRedis, createPostgres]) services.push(await create());
  for (const service of services) await service.start();
  const [redis, postgres] = services;
  const urls = { TEST_REDIS_URL: redis.url, TEST_POSTGRES_URL: postgres.url };
  const failed = [];
  for (const setup of SETUPS) {
    console.error(`\nEnd-to-end tests on ${setup}`);
    if (!(await passes({ TEST_SETUP: setup, ...urls }))) failed.push(setup);
  }
  if (failed.length > 0) throw new Error(`Failed on ${failed.join(' and ')}.`);
} catch (error) {
  console.error(interruption.signal.aborted ? 'Interrupted.' : error.message);
  process.exitCode = 1;
} finally {
  await Promise.all(services.map((service) => service.dispose()));
}
