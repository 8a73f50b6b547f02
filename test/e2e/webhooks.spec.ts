import { Webhook } from 'standardwebhooks';
import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { PlantedRuns } from '../support/planted-runs.js';
import { DEMO_MATCH, party, rpgMatch } from '../support/rpg-inputs.js';
import { NEVER, type Received, type Reply } from '../support/webhook-receiver.js';
import { listen, QUICK_RETRIES, subscribe } from '../support/webhook-subscriptions.js';

const verify = (secret: string, { body, headers }: Received) =>
  new Webhook(secret).verify(body, headers);
const statusCodes = ({ attempts }: any) => attempts.map(({ statusCode }: any) => statusCode);
const answer =
  (status: number, headers: Record<string, string>): Reply =>
  (response) =>
    response.writeHead(status, headers).end();
const duels = (count: number) => ({
  matches: Array(count).fill(rpgMatch(party('FIGHTER'), party('FIGHTER'))),
});

const deployment = useDeployment({
  ...QUICK_RETRIES,
  WEBHOOK_TIMEOUT_SECONDS: '120',
  MAX_ATTEMPTS: '1',
});
const { api } = deployment;
afterEach(async () => {
  for (const { id } of await api.all('/v1/webhooks')) await api.delete(`/v1/webhooks/${id}`);
});

test('500, 429 and 200 see one signed id three times, and the log shows all three', async () => {
  const hook = await subscribe(api, [500, 429, 200]);
  const match = await api.play({ ...DEMO_MATCH, metadata: { note: 'é☃' } });
  const delivery = await hook.settled('DELIVERED');

  expect(hook.receiver.requests.map(({ id }) => id)).toEqual(Array(3).fill(delivery.id));
  for (const request of hook.receiver.requests)
    expect(verify(hook.secret, request)).toEqual(delivery.payload);
  const { id, result, metadata, finishedAt } = match;
  expect(delivery.payload).toMatchObject({
    type: 'match.completed',
    timestamp: finishedAt,
    data: { id, result, metadata },
  });
  expect(delivery.payload.data).not.toHaveProperty('config');
  expect(delivery.payload.data).not.toHaveProperty('scene');
  const timed = { durationMilliseconds: expect.any(Number) };
  expect(delivery.attempts).toMatchObject([
    { ...timed, statusCode: 500, error: 'The receiver answered 500.' },
    { ...timed, statusCode: 429, error: 'The receiver answered 429.' },
    { ...timed, statusCode: 200, error: null },
  ]);
});

test('a failed run is announced with its error, to those who asked', async () => {
  const hook = await subscribe(api, [], () => ({ events: ['match.failed'] }));
  const id = await new PlantedRuns(deployment).plant({ rulesVersion: 999 });
  await hook.settled('DELIVERED');
  expect(await hook.deliveries()).toMatchObject([
    {
      type: 'match.failed',
      payload: { data: { id, error: { code: 'RULES_VERSION_UNAVAILABLE' } } },
    },
  ]);
});

test('a redirect is a failure, retries run out, and a redelivery outlives the run', async () => {
  const elsewhere = await listen();
  const hook = await subscribe(api, Array(3).fill(answer(307, { location: elsewhere.url })));
  const match = await api.play(DEMO_MATCH);
  const { id, attempts } = await hook.settled('FAILED');
  expect(attempts[0].error).toMatch(/Redirects are not followed/);
  expect(elsewhere.requests).toEqual([]);

  await api.delete(`/v1/matches/${match.id}`);
  await api.post(`${hook.path}/deliveries/${id}/redeliver`);
  expect(statusCodes(await hook.settled('DELIVERED'))).toEqual([307, 307, 307, 200]);
  expect(hook.receiver.requests[3]).toMatchObject({ id, event: { data: { id: match.id } } });
});

test('Retry-After puts the next attempt off', async () => {
  const hook = await subscribe(api, [answer(503, { 'retry-after': '3600' })]);
  await hook.ping();
  await eventually(async () => {
    const [{ attempts, nextAttemptAt }] = await hook.deliveries();
    expect(Date.parse(nextAttemptAt) - Date.parse(attempts[0].startedAt)).toBeGreaterThanOrEqual(
      3_600_000,
    );
  });
});

test('a 429 holds back every delivery, and then they go one at a time until one succeeds', async () => {
  let release = () => {};
  const held: Reply = (response) => (release = () => void response.writeHead(200).end());
  const hook = await subscribe(api, [answer(429, { 'retry-after': '3600' }), held]);
  const other = await subscribe(api);
  /** By the time that another webhook has been served twice, this one has had its chance. */
  const expectRequests = async (count: number) => {
    for (let round = 0; round < 2; round++)
      await other.ping().then(() => other.settled('DELIVERED'));
    expect(hook.receiver.requests).toHaveLength(count);
  };
  await hook.ping();
  const { slowedUntil } = await eventually(async () => {
    const webhook = await api.get(hook.path);
    expect(webhook.slowedUntil).not.toBeNull();
    return webhook;
  });
  for (let count = 0; count < 3; count++)
    expect((await hook.ping()).nextAttemptAt).toBe(slowedUntil);
  await expectRequests(1);
  expect((await hook.deliveries())[0]).toMatchObject({ attempts: [], nextAttemptAt: slowedUntil });

  await deployment.database.sql(`UPDATE webhooks SET "slowedUntil" = 1 WHERE id = '${hook.id}'`);
  await hook.receiver.received(2);
  await expectRequests(2);

  release();
  await eventually(async () => expect(await hook.deliveries('?status=DELIVERED')).toHaveLength(3));
  expect((await api.get(hook.path)).slowedUntil).toBeNull();
});

test.each(['url', 'enabled'])('setting `%s` ends a slow-down', async (field) => {
  const hook = await subscribe(api, [answer(429, { 'retry-after': '3600' })]);
  await hook.ping();
  await eventually(async () => expect((await api.get(hook.path)).slowedUntil).not.toBeNull());
  await hook.ping();

  await api.patch(hook.path, field === 'url' ? { url: (await listen()).url } : { enabled: true });
  expect(statusCodes(await hook.settled('DELIVERED'))).toEqual([200]);
});

test('410 disables a webhook until it is enabled again', async () => {
  const hook = await subscribe(api, [410]);
  await hook.ping();
  expect(statusCodes(await hook.settled('FAILED'))).toEqual([410]);
  expect(await api.get(hook.path)).toMatchObject({ enabled: false, disabledReason: 'GONE' });
  expect((await api.send('POST', `${hook.path}/ping`)).body.code).toBe('WRONG_STATUS');
  await api.play(DEMO_MATCH);
  expect(await hook.deliveries()).toHaveLength(1);

  await api.patch(hook.path, { enabled: true });
  const { id } = await api.play(DEMO_MATCH);
  expect((await hook.settled('DELIVERED')).runId).toBe(id);
});

test('a reply that never ends is cut off at the cap', async () => {
  const hook = await subscribe(api, [(response) => response.write(Buffer.alloc(100_000))]);
  await hook.ping();
  expect(statusCodes(await hook.settled('DELIVERED'))).toEqual([200]);
});

test('a receiver that hangs delays neither matches nor another receiver', async () => {
  const [slow, quick] = [await subscribe(api), await subscribe(api)];
  slow.receiver.otherwise = NEVER;
  const { items } = await api.post('/v1/matches/batch', duels(100));
  await eventually(async () =>
    expect(await quick.deliveries('?status=DELIVERED')).toHaveLength(100),
  );
  const announced = quick.receiver.requests.map(({ event }) => event.data.id);
  expect(announced.sort()).toEqual(items.map(({ id }: any) => id).sort());
  expect(slow.receiver.requests.length).toBeLessThanOrEqual(16 * deployment.processes.length);
  expect(await slow.deliveries('?status=PENDING&first=30')).toHaveLength(100);
  expect(await slow.deliveries('?status=DELIVERED')).toEqual([]);
  expect(await slow.deliveries(`?runId=${items[7].id}`)).toMatchObject([{ runId: items[7].id }]);
});

test('both secrets sign during the overlap, and only the new one after it', async () => {
  const hook = await subscribe(api);
  const second = await api.post(`${hook.path}/rotate-secret`);
  await hook.ping();
  const [during] = await hook.receiver.received(1);
  for (const { secret } of [hook, second])
    expect(verify(secret, during!)).toMatchObject({ type: 'webhook.ping' });

  await deployment.database.sql('UPDATE webhooks SET "previousSecretExpiresAt" = 1');
  await hook.ping();
  const [, after] = await hook.receiver.received(2);
  expect(verify(second.secret, after!)).toMatchObject({ data: { id: hook.id } });
  expect(() => verify(hook.secret, after!)).toThrow('No matching signature');
  expect(JSON.stringify([await api.get(hook.path), await api.get('/v1/webhooks')])).not.toContain(
    'whsec_',
  );
});

test('credentials in a URL are sent, and no secret reaches a log', async () => {
  const hook = await subscribe(api, [410], (url) => ({
    url: `${url.replace('//', '//ada:hush%21@')}?token=hush`,
  }));
  await hook.ping();
  await hook.settled('FAILED');
  expect(hook.receiver.requests).toMatchObject([
    { path: '/hook?token=hush', headers: { authorization: `Basic ${btoa('ada:hush!')}` } },
  ]);
  await eventually(() => {
    const logs = deployment.processes.map(({ stdout, stderr }) => stdout + stderr).join('');
    expect(logs).toContain(hook.id);
    expect(logs).not.toMatch(/hush|whsec_/);
  });
});

test('GraphQL has the same operations, and pages each nested list on its own', async () => {
  const other = await subscribe(api);
  const pings = [await other.ping(), await other.ping(), await other.ping()];
  const { url } = await listen();
  const mutate = async (field: string) => (await api.graphql(`mutation { it: ${field} }`)).it;
  const { id, secret } = await mutate(
    `createWebhook(input: { url: "${url}", events: ["match.failed"] }) { id secret }`,
  );
  const ping = await mutate(`pingWebhook(id: "${id}") { id }`);
  expect(await mutate(`redeliverWebhook(id: "${id}", deliveryId: "${ping.id}") { id }`)).toEqual(
    ping,
  );
  expect(await mutate(`rotateWebhookSecret(id: "${id}", input: {}) { secret }`)).not.toEqual({
    secret,
  });
  expect(
    await mutate(
      `updateWebhook(id: "${id}", input: { enabled: false, url: null }) { url disabledReason }`,
    ),
  ).toEqual({ url, disabledReason: 'REQUESTED' });

  const { webhooks } = await api.graphql(`{ webhooks(first: 5) { items {
      head: deliveries(first: 2) { items { id } nextCursor }
      tail: deliveries(after: "${pings[1].id}") { items { id } } } } }`);
  const [first, second, third] = pings.map(({ id }) => ({ id }));
  expect(webhooks.items).toEqual([
    { head: { items: [ping], nextCursor: null }, tail: { items: [] } },
    { head: { items: [third, second], nextCursor: second!.id }, tail: { items: [first] } },
  ]);
  expect(await mutate(`deleteWebhook(id: "${id}")`)).toBe(id);
  expect((await api.graphqlError(`{ webhook(id: "${id}") { id } }`)).extensions.code).toBe(
    'NOT_FOUND',
  );
});

test('bad input is refused by name, and so is one webhook too many', async () => {
  const { url } = await listen();
  const good = { url, events: ['match.failed'] };
  for (const bad of [
    { url: 'hook' },
    { url: url.replace('http', 'ftp') },
    { url: url + 'x'.repeat(2000) },
    { events: [] },
    { events: ['match.begun'] },
  ]) {
    const { body } = await api.send('POST', '/v1/webhooks', { ...good, ...bad });
    expect(body).toMatchObject({
      code: 'INVALID_INPUT',
      errors: [{ path: Object.keys(bad)[0] }],
    });
  }
  const answers = await Promise.all(
    Array.from({ length: 21 }, () => api.send('POST', '/v1/webhooks', good)),
  );
  expect(answers.filter(({ status }) => status !== 201)).toMatchObject([
    { body: { code: 'LIMIT_REACHED' } },
  ]);
});
