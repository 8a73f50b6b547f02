// Tests a server on BullMQ, once for each database. Arguments go to jest, and choose the tests.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from './project.js';
import { createPostgres } from './services/postgres.js';
import { createRedis } from './services/redis.js';

/**
 * The other commands run every test on SQLite, and the second set-up runs whole suites on BullMQ.
 * That leaves to the first the tests of how the two work together.
 */
const PATHS_BY_SETUP = {
  'sqlite-bullmq': [
    ...[
      'crash-recovery',
      'followers',
      'interrupted-runs',
      'ladder',
      'leagues',
      'run-worker',
      'start-up',
    ].map((name) => `test/restarts/${name}`),
    ...[
      'database-gate',
      'experiments',
      'first-match',
      'ladder',
      'league',
      'live-updates',
      'metrics',
      'program-matches',
      'queue',
      'released-data',
      'run-life-cycle',
      'tournaments',
      'user-turns',
      'webhook-outbox',
    ].map((name) => `test/e2e/${name}`),
  ],
  'postgres-bullmq': [],
};
const ASKED = process.argv.slice(2);

const jestFor = (setup) => [
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  'node_modules/jest/bin/jest.js',
  ...(ASKED.length > 0 ? ASKED : PATHS_BY_SETUP[setup]),
  // Last, or jest would take a path that follows for the name of another project.
  ...['e2e', 'fuzz', 'walks', 'restarts'].map((name) => `--selectProjects=${name}`),
];

const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => interruption.abort());

async function passes(setup, urls) {
  const jest = spawn(process.execPath, jestFor(setup), {
    cwd: ROOT,
    env: { ...process.env, ...urls, TEST_SETUP: setup },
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
  for (const setup of Object.keys(PATHS_BY_SETUP)) {
    console.error(`\nEnd-to-end tests on ${setup}`);
    if (!(await passes(setup, urls))) failed.push(setup);
  }
  if (failed.length > 0) throw new Error(`Failed on ${failed.join(' and ')}.`);
} catch (error) {
  console.error(interruption.signal.aborted ? 'Interrupted.' : error.message);
  process.exitCode = 1;
} finally {
  await Promise.all(services.map((service) => service.dispose()));
}
