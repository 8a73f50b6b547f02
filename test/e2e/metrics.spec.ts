import { useDeployment } from '../support/deployment.js';
import { scrape } from '../support/observation.js';
import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { useSharedServer } from '../support/shared-server.js';
import { ADMIN_KEY } from '../support/workspaces.js';

const REQUESTS = 'scrimmage_http_request_duration_seconds_count';

describe('in open mode', () => {
  const deployment = useDeployment({ WORKER_THREADS: '1' });
  const { api } = deployment;
  const runs = new PlantedRuns(deployment);

  test('counts requests by pattern, so that no caller can add a label', async () => {
    for (const name of ['stray-1', 'stray-2']) {
      await api.send('GET', `/v1/matches/${name}`);
      await api.send('GET', `/${name}`);
      await api.graphql('{ __typename }');
    }
    const samples = await scrape(api);

    expect(samples).toMatchObject({
      [`${REQUESTS}{method="GET",route="/v1/matches/:id",status="404"}`]: 2,
      [`${REQUESTS}{method="GET",route="other",status="404"}`]: 2,
      [`${REQUESTS}{method="POST",route="/graphql",status="200"}`]: 2,
    });
    expect(Object.keys(samples).join()).not.toContain('stray');
    expect(samples.process_resident_memory_bytes).toBeGreaterThan(0);
  });

  test('counts a run that ends', async () => {
    await api.post(`/v1/matches/${await runs.plant(NOT_DUE)}/cancel`);

    expect(await scrape(api)).toMatchObject({
      'scrimmage_runs_ended_total{kind="match",game="rpg",status="CANCELLED"}': 1,
      scrimmage_runs_queued: 0,
      scrimmage_oldest_queued_run_age_seconds: 0,
    });
  });

  test('shows the backlog', async () => {
    // One thread takes two jobs, so these keep the third waiting.
    await runs.startEndless();
    await runs.startEndless();
    await runs.plant({ dueAt: Date.now() - 3_600_000 });
    const samples = await scrape(api);

    expect(samples).toMatchObject({ scrimmage_runs_queued: 1, scrimmage_runs_running: 2 });
    expect(Math.floor(samples.scrimmage_oldest_queued_run_age_seconds! / 3600)).toBe(1);
  });
});

describe('with a key', () => {
  const api = useSharedServer('keyed').keyless;

  test('only the operator reads metrics', async () => {
    const admin = api.withKey(ADMIN_KEY);
    const { secret } = await admin.post('/v1/keys', { name: 'app', scopes: ['MANAGE'] });
    const answer = await admin.send('GET', '/metrics');

    expect((await api.send('GET', '/metrics')).status).toBe(401);
    expect((await api.withKey(secret).send('GET', '/metrics')).status).toBe(403);
    expect(answer.status).toBe(200);
    expect(answer.headers.get('content-type')).toMatch(/^text\/plain;.*version=0\.0\.4/);
  });
});
