import { Deployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { NEVER } from '../support/webhook-receiver.js';
import { QUICK_RETRIES, subscribe } from '../support/webhook-subscriptions.js';
import { ADMIN_KEY } from '../support/workspaces.js';

let deployment: Deployment;
beforeEach(() => {
  deployment = new Deployment({
    ...QUICK_RETRIES,
    WORKER_THREADS: '1',
    LEASE_SECONDS: '1',
    SHUTDOWN_GRACE_SECONDS: '0',
  });
});
afterEach(() => deployment.dispose());

test('an attempt that is cut off by a stop, a kill or a time-out is made again', async () => {
  await deployment.start({ WEBHOOK_TIMEOUT_SECONDS: '120' });
  const hook = await subscribe(deployment.api, [NEVER, NEVER, NEVER]);
  const { id } = await hook.ping();
  await hook.receiver.received(1);
  expect(new Set(await deployment.stop())).toEqual(new Set([0]));

  await deployment.start({ WEBHOOK_TIMEOUT_SECONDS: '120' });
  await hook.receiver.received(2);
  await deployment.stop('SIGKILL');
  await deployment.database.sql('UPDATE webhook_deliveries SET "dueAt" = "claimedAt"');

  await deployment.start({ WEBHOOK_TIMEOUT_SECONDS: '2' });
  expect((await hook.settled('DELIVERED')).attempts).toMatchObject([
    { error: expect.stringMatching(/server stopped/), durationMilliseconds: expect.any(Number) },
    { error: expect.stringMatching(/server stopped/), durationMilliseconds: null },
    { error: 'Timed out: no answer in 2 s.' },
    { statusCode: 200 },
  ]);
  expect(hook.receiver.requests.map((request) => request.id)).toEqual(Array(4).fill(id));
});

test('with ADMIN_KEY, loopback needs the allow-list, and workspaces stay apart', async () => {
  const admin = deployment.api.withKey(ADMIN_KEY);
  const refusal = expect.stringContaining('WEBHOOK_ALLOW_LIST');
  await deployment.start({ ADMIN_KEY, WEBHOOK_ALLOW_LIST: '127.0.0.1' });
  const literal = await subscribe(admin);
  const named = await subscribe(admin, [], (url) => ({
    url: url.replace('127.0.0.1', 'localhost'),
  }));

  const workspace = await admin.post('/v1/workspaces', { name: 'Other' });
  const key = await admin.post('/v1/keys', { workspaceId: workspace.id, scopes: ['MANAGE'] });
  const stranger = deployment.api.withKey(key.secret);
  await stranger.play(DEMO_MATCH);
  expect((await stranger.send('GET', `${literal.path}/deliveries`)).status).toBe(404);
  expect((await stranger.send('POST', `${literal.path}/ping`)).status).toBe(404);
  const { id } = await admin.play(DEMO_MATCH);
  for (const hook of [literal, named]) {
    await hook.settled('DELIVERED');
    expect(await hook.deliveries()).toMatchObject([{ runId: id }]);
  }

  // The second start is like a worker that was not given the key.
  for (const adminKey of [ADMIN_KEY, undefined]) {
    await deployment.stop();
    await deployment.start({ ADMIN_KEY: adminKey });
    const api = adminKey ? admin : deployment.api;
    for (const { path, receiver } of [literal, named]) {
      await api.post(`${path}/ping`);
      await eventually(async () => {
        const [newest] = await api.all(`${path}/deliveries`);
        expect(newest.attempts[0]).toMatchObject({ statusCode: null, error: refusal });
      });
      expect(receiver.requests).toHaveLength(1);
    }
    if (!adminKey) continue;
    const { body } = await admin.send('POST', '/v1/webhooks', {
      url: literal.receiver.url,
      events: ['match.failed'],
    });
    expect(body.errors).toEqual([{ path: 'url', message: refusal }]);
  }
});
