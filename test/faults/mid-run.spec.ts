import { eventually } from '../support/eventually.js';
import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { WebhookReceiver } from '../support/webhook-receiver.js';
import { useCluster, type Worker } from './cluster.js';

const MATCHES = 2000;
const WAVE = 300;
const BATCH = 50;
const PATIENCE_SECONDS = 240;

const cluster = useCluster({
  LEASE_SECONDS: '3',
  WEBHOOK_ALLOW_LIST: '127.0.0.1',
  WEBHOOK_RETRY_SECONDS: '1,1,1,1,1,1,1,1',
  WEBHOOK_TIMEOUT_SECONDS: '5',
});
let receiver: WebhookReceiver;
let workers: Worker[];
let teamIds: string[];
let sentCount = 0;
const acknowledged: string[] = [];
const faultTimes = new Map<string, number>();
const millisecondsWithoutRedis: number[] = [];

async function count(condition: string): Promise<number> {
  return (await cluster.deployment.database.sql(`SELECT 1 FROM runs WHERE ${condition}`)).length;
}

function nextMatch(): object {
  const [home, away] = teamIds.map((id) => ({ id }));
  return rpgMatch(home!, away!, undefined, { seed: `fault-${sentCount++}` });
}

/** As a careful client does: under an idempotency key, and again until an answer comes. */
async function submit(total: number): Promise<void> {
  for (let left = total; left > 0; left -= BATCH) {
    const matches = Array.from({ length: Math.min(left, BATCH) }, nextMatch);
    const api = cluster.admin.with({ 'idempotency-key': `up-to-${sentCount}` });
    const { items } = await eventually(
      () => api.post('/v1/matches/batch', { matches }),
      PATIENCE_SECONDS,
    );
    acknowledged.push(...items.map(({ id }: { id: string }) => id));
  }
}

/** Strikes once the workers are into a new wave, and while more of it is being submitted. */
async function midWave(name: string, strike: () => Promise<unknown>, mend: () => Promise<unknown>) {
  const completed = await count(`status = 'COMPLETED'`);
  await submit(WAVE / 2);
  await eventually(async () =>
    expect(await count(`status = 'COMPLETED'`)).toBeGreaterThan(completed),
  );
  const submitting = submit(WAVE / 2);
  await strike();
  faultTimes.set(name, Date.now());
  await Promise.all([mend(), submitting]);
}

async function startWorkers(): Promise<void> {
  workers = await Promise.all([cluster.startWorker(), cluster.startWorker()]);
}

async function submitWithoutRedis(): Promise<void> {
  for (let index = 0; index < BATCH; index++) {
    const startedAt = performance.now();
    const { status, body } = await cluster.admin.send('POST', '/v1/matches', nextMatch());
    millisecondsWithoutRedis.push(performance.now() - startedAt);
    expect(status).toBe(202);
    acknowledged.push(body.id);
  }
}

async function inflictFaults(): Promise<void> {
  const { redis, postgres, deployment } = cluster;
  const kill = ({ process }: Worker) => process.end('SIGKILL');
  await midWave(
    'one worker killed',
    () => kill(workers[0]!),
    async () => (workers[0] = await cluster.startWorker()),
  );
  await midWave(
    'API killed',
    () => deployment.server.end('SIGKILL'),
    () => cluster.startApi(),
  );
  await midWave(
    'Redis emptied',
    () => redis.stop({ crash: true }),
    () => submitWithoutRedis().then(() => redis.start()),
  );
  await midWave(
    'PostgreSQL crashed',
    () => postgres.stop({ crash: true }),
    () => postgres.start(),
  );
  await midWave('both workers killed', () => Promise.all(workers.map(kill)), startWorkers);
  await midWave(
    'PostgreSQL and Redis stopped together',
    () => Promise.all([postgres.stop(), redis.stop()]),
    () => Promise.all([postgres.start(), redis.start()]),
  );
}

beforeAll(
  async () => {
    const rosters = { Reds: party('FIGHTER', 'FIGHTER', 'MAGE'), Blues: party('MAGE', 'MAGE') };
    teamIds = [];
    for (const [name, roster] of Object.entries(rosters))
      teamIds.push((await cluster.admin.post('/v1/teams', rpgTeam(name, roster))).id);
    receiver = await WebhookReceiver.start();
    // Some are refused, so that retries too are under way at each fault.
    receiver.otherwise = (response) =>
      response.writeHead(receiver.requests.length % 20 === 0 ? 500 : 200).end();
    await cluster.admin.post('/v1/webhooks', { url: receiver.url, events: ['match.completed'] });
    await startWorkers();

    await inflictFaults();
    await submit(MATCHES - sentCount);
    await eventually(
      async () => expect(await count('"finishedAt" IS NULL')).toBe(0),
      PATIENCE_SECONDS,
    );
  },
  2 * PATIENCE_SECONDS * 1000,
);
afterAll(() => receiver?.close());

test('every fault struck while matches were unfinished', async () => {
  const unfinished: Record<string, number> = {};
  for (const [name, time] of faultTimes)
    unfinished[name] = await count(`"createdAt" < ${time} AND "finishedAt" > ${time}`);
  const interrupted = await count('attempt > 1');
  console.info({ unfinished, interrupted });

  expect(Object.values(unfinished)).toHaveLength(6);
  expect(Object.values(unfinished)).not.toContain(0);
  expect(interrupted).toBeGreaterThan(0);
});

test('every acknowledged match completed, with a log, and there is no other', async () => {
  const matches = await cluster.admin.all('/v1/matches?first=1000&status=COMPLETED');
  const logged = await cluster.deployment.database.sql('SELECT DISTINCT "runId" FROM log_chunks');

  expect(acknowledged).toHaveLength(MATCHES);
  expect(matches.map(({ id }) => id).sort()).toEqual(acknowledged.toSorted());
  expect(await count('TRUE')).toBe(MATCHES);
  expect(logged).toHaveLength(MATCHES);
});

test("each counts once in both teams' records", async () => {
  const matches = await cluster.admin.all('/v1/matches?first=1000');
  const [home, away, drawn] = ['HOME', 'AWAY', null].map(
    (side) => matches.filter(({ result }) => result.winner === side).length,
  );
  const teams = await Promise.all(teamIds.map((id) => cluster.admin.get(`/v1/teams/${id}`)));

  expect(teams.map(({ record }) => record)).toEqual([
    { played: MATCHES, won: home, lost: away, drawn },
    { played: MATCHES, won: away, lost: home, drawn },
  ]);
});

test('each had its webhook delivered, under one id of its own', async () => {
  const deliveries = await eventually(async () => {
    const rows = await cluster.deployment.database.sql(
      'SELECT id, "runId", status FROM webhook_deliveries',
    );
    expect(rows.filter(({ status }) => status !== 'DELIVERED')).toHaveLength(0);
    return rows;
  }, 100);
  const received = new Set(receiver.requests.map(({ id, event }) => `${event.data.id} ${id}`));
  console.info({ webhookRequests: receiver.requests.length });

  expect(deliveries.map(({ runId }) => runId).sort()).toEqual(acknowledged.toSorted());
  expect([...received].sort()).toEqual(deliveries.map(({ id, runId }) => `${runId} ${id}`).sort());
  expect(receiver.requests.length).toBeGreaterThan(MATCHES);
});

test('submissions did not wait for Redis', () => {
  const sorted = millisecondsWithoutRedis.toSorted((one, other) => one - other);
  const median = sorted[BATCH / 2];
  console.info({ millisecondsWithoutRedis: { median, slowest: sorted.at(-1) } });

  // Waiting for any of the queue's time-outs would take at least this long, every time.
  expect(median).toBeLessThan(1000);
});

test('no process died but those that were killed', async () => {
  for (const api of [cluster.admin, ...workers.map((worker) => worker.api)])
    await eventually(() => api.get('/health/ready'));
  const killed = cluster.deployment.processes.filter(
    (process) =>
      process !== cluster.deployment.server && !workers.some((w) => w.process === process),
  );
  expect(await Promise.all(killed.map(({ exited }) => exited))).toEqual([null, null, null, null]);
});
