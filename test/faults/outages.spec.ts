import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { eventually } from '../support/eventually.js';
import { scrape } from '../support/observation.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { ADMIN_KEY, useCluster, type Worker } from './cluster.js';

const cluster = useCluster({ LOG_LEVEL: 'debug' });
let worker: Worker;
beforeAll(async () => {
  worker = await cluster.startWorker();
});

async function expectHealth(database: boolean, queue: boolean): Promise<void> {
  const ready = database && queue;
  for (const api of [cluster.deployment.api, worker.api]) {
    await eventually(async () =>
      expect(await api.send('GET', '/health/ready')).toMatchObject({
        status: ready ? 200 : 503,
        body: { ready, database, queue },
      }),
    );
    expect(await api.get('/health/live')).toEqual({ live: true });
    const samples = await scrape(api.withKey(ADMIN_KEY));
    expect(samples.scrimmage_database_up).toBe(Number(database));
    expect(samples.scrimmage_queue_up).toBe(Number(queue));
    expect('scrimmage_runs_queued' in samples).toBe(database);
  }
}

test("a worker's metrics need the admin key, and count its runs", async () => {
  const { secret } = await cluster.admin.post('/v1/keys', { name: 'app', scopes: ['MANAGE'] });
  await cluster.admin.play(DEMO_MATCH);

  expect((await worker.api.send('GET', '/metrics')).body.code).toBe('UNAUTHENTICATED');
  expect((await worker.api.withKey('wrong').send('GET', '/metrics')).status).toBe(401);
  expect((await worker.api.withKey(secret).send('GET', '/metrics')).status).toBe(403);
  expect(await scrape(worker.api.withKey(ADMIN_KEY))).toMatchObject({
    'scrimmage_runs_ended_total{kind="match",game="rpg",status="COMPLETED"}': 1,
  });
});

test('while PostgreSQL is down, requests get 503 and metrics still answer', async () => {
  await cluster.postgres.stop();
  await expectHealth(false, true);
  expect(await cluster.admin.send('POST', '/v1/matches', DEMO_MATCH)).toMatchObject({
    status: 503,
    body: { code: 'UNAVAILABLE' },
  });

  await cluster.postgres.start();
  await expectHealth(true, true);
  await cluster.admin.play(DEMO_MATCH);
});

test('while Redis is down, the API can be restarted, and accepts runs', async () => {
  await cluster.redis.stop();
  await expectHealth(true, false);
  expect(await cluster.deployment.server.end('SIGTERM')).toBe(0);
  await cluster.startApi();
  await expectHealth(true, false);
  const { id } = await cluster.admin.post('/v1/matches', DEMO_MATCH);

  await cluster.redis.start();
  await expectHealth(true, true);
  expect((await cluster.admin.get(`/v1/matches/${id}?wait=30`)).status).toBe('COMPLETED');
});

test('an API that started without Redis queues jobs once it is back', async () => {
  expect(await worker.process.end('SIGTERM')).toBe(0);
  const connection = new Redis(cluster.redis.url);
  const queue = new Queue('runs', { connection, prefix: cluster.deployment.redisPrefix });
  try {
    await queue.drain();
    await cluster.admin.post('/v1/matches', DEMO_MATCH);

    await eventually(async () => expect(await queue.getWaitingCount()).toBeGreaterThan(0));
  } finally {
    await queue.close();
    connection.disconnect();
  }
});

test('no outage put the database password in a log', () => {
  const output = cluster.deployment.processes.map(({ stdout, stderr }) => stdout + stderr).join('');

  expect(output).toContain('The database did not answer');
  expect(output).not.toContain(new URL(cluster.postgres.url).password);
});
