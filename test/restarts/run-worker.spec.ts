import { Deployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { DEMO_MATCH, slowMatch } from '../support/rpg-inputs.js';

let deployment: Deployment;
let runs: PlantedRuns;

beforeEach(() => {
  deployment = new Deployment({ WORKER_THREADS: '1' });
  runs = new PlantedRuns(deployment);
});
afterEach(() => deployment.dispose());

/** Submits a match that takes a while, and gives its id once a worker has taken it. */
async function startSlowMatch(): Promise<string> {
  const { id } = await deployment.api.post('/v1/matches', slowMatch());
  await eventually(async () => expect((await runs.row(id)).status).toBe('RUNNING'));
  return id;
}

async function expectCleanStop(): Promise<void> {
  const processes = [...deployment.processes];
  await deployment.stop('SIGTERM');
  for (const { exited, stderr } of processes) {
    expect(stderr).not.toMatch(/"level":"(warn|error)"/);
    expect(await exited).toBe(0);
  }
}

test('behind a long match, waits run out and its lease is renewed', async () => {
  await deployment.start({ LEASE_SECONDS: '4' });
  const id = await runs.startEndless();
  const firstLeaseEnd = Number((await runs.row(id)).leaseExpiresAt);

  expect(await deployment.api.send('POST', '/v1/matches?wait=1', DEMO_MATCH)).toMatchObject({
    status: 202,
    body: { result: null, finishedAt: null },
  });
  expect(await deployment.api.send('GET', `/v1/matches/${id}?wait=1`)).toMatchObject({
    status: 200,
    body: { status: 'RUNNING' },
  });
  const row = await eventually(async () => {
    const current = await runs.row(id);
    expect(Number(current.leaseExpiresAt)).toBeGreaterThan(firstLeaseEnd + 5000);
    return current;
  });
  expect(row).toMatchObject({ status: 'RUNNING', attempt: 1, failures: 0 });
});

test('a match that is cancelled while it runs stores nothing', async () => {
  await deployment.start({ SHUTDOWN_GRACE_SECONDS: '60' });
  const id = await startSlowMatch();
  await deployment.api.post(`/v1/matches/${id}/cancel`);
  await expectCleanStop();

  expect(await runs.row(id)).toMatchObject({ status: 'CANCELLED', output: null });
  expect(await deployment.database.sql('SELECT 1 FROM log_chunks')).toEqual([]);
});

test('a shutdown lets running work finish', async () => {
  await deployment.start({ SHUTDOWN_GRACE_SECONDS: '60' });
  const id = await startSlowMatch();
  await expectCleanStop();

  expect(await runs.row(id)).toMatchObject({ status: 'COMPLETED', attempt: 1 });
});

test('a shutdown hands back work that outlasts the grace, and answers who waits', async () => {
  await deployment.start({ SHUTDOWN_GRACE_SECONDS: '0' });
  const id = await runs.startEndless();
  const parkedId = await runs.plant(NOT_DUE);
  const waiting = deployment.api.send('POST', '/v1/matches?wait=30', DEMO_MATCH);
  await eventually(async () => {
    expect((await deployment.api.get('/v1/matches')).items[0].seed).toBe('demo');
  });
  await expectCleanStop();

  expect(await waiting).toMatchObject({ status: 202, body: { seed: 'demo', result: null } });
  expect(await runs.row(id)).toMatchObject({ status: 'QUEUED', attempt: 2, failures: 0 });
  expect(await runs.row(parkedId)).toMatchObject({ status: 'QUEUED', attempt: 1 });
});
