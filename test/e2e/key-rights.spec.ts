import type { ApiClient } from '../support/api-client.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer('keyed');
const backend = server.api;
const withScopes = async (...scopes: string[]) =>
  backend.withKey((await backend.post('/v1/keys', { scopes })).secret);
const codeOf = async (api: ApiClient, path: string) => (await api.send('POST', path)).body.code;

describe.each([[['SUBMIT']], [['READ', 'SUBMIT']]])('a key with %j', (scopes) => {
  let browser: ApiClient;
  beforeAll(async () => void (browser = await withScopes(...scopes)));

  /** The address of a run that lasts longer than the test. */
  const longRun = async () =>
    `/v1/experiments/${(await browser.post('/v1/experiments', { ...DEMO_MATCH, trials: 500_000_000 })).id}`;

  it("cannot take the backend's idempotency key, which outlives a change of API key", async () => {
    const keyed = { 'idempotency-key': `order ${scopes}` };
    const first = await browser.with(keyed).play(DEMO_MATCH);
    const input = { ...DEMO_MATCH, seed: 'backend' };
    const backends = await backend.with(keyed).play(input);

    expect(backends.seed).toBe('backend');
    expect((await browser.with(keyed).play(DEMO_MATCH)).id).toBe(first.id);
    expect((await (await withScopes('MANAGE')).with(keyed).play(input)).id).toBe(backends.id);
  });

  it('cannot undo a pause or a cancellation by MANAGE, even by way of its own', async () => {
    const run = await longRun();

    await backend.post(`${run}/pause`);
    expect(await codeOf(browser, `${run}/resume`)).toBe('FORBIDDEN');
    await browser.post(`${run}/pause`);
    expect(await codeOf(browser, `${run}/resume`)).toBe('FORBIDDEN');
    await browser.post(`${run}/cancel`);
    expect(await codeOf(browser, `${run}/retry`)).toBe('FORBIDDEN');

    await backend.post(`${run}/retry`);
    for (const action of ['pause', 'resume', 'cancel', 'retry', 'cancel'])
      await browser.post(`${run}/${action}`);

    await backend.post(`${run}/cancel`);
    expect(await codeOf(browser, `${run}/retry`)).toBe('FORBIDDEN');
    expect((await browser.get(run)).status).toBe('CANCELLED');
  });

  it('revokes only the links that it made', async () => {
    const { id } = await browser.play(DEMO_MATCH);
    const path = `/v1/matches/${id}`;
    const share = async (api: ApiClient) => (await api.post(`${path}/share`)).token;
    const statusBy = async (token: string) =>
      (await server.keyless.send('GET', `${path}?token=${token}`)).status;
    const [own, backends] = [await share(browser), await share(backend)];

    await browser.delete(`${path}/share`);
    expect([await statusBy(own), await statusBy(backends)]).toEqual([401, 200]);
    expect(await browser.get(`${path}/share`)).toEqual({ runId: id, liveLinks: 1 });

    const second = await share(browser);
    await backend.delete(`${path}/share`);
    expect([await statusBy(second), await statusBy(backends)]).toEqual([401, 401]);
  });
});

test('keys with READ and SUBMIT share idempotency keys that a SUBMIT key cannot take', async () => {
  const playAs = async (...scopes: string[]) =>
    (await (await withScopes(...scopes)).with({ 'idempotency-key': 'one' }).play(DEMO_MATCH)).id;
  const [browsers, readers] = [await playAs('SUBMIT'), await playAs('READ', 'SUBMIT')];

  expect(readers).not.toBe(browsers);
  expect(await playAs('READ', 'SUBMIT')).toBe(readers);
});

test("no shared cache may keep an answer to a link's token, nor a browser use one unasked", async () => {
  const { id } = await backend.play(DEMO_MATCH);
  const { token } = await backend.post(`/v1/matches/${id}/share`);
  const guest = server.keyless.with({ 'apollo-require-preflight': 'true' });
  const parts = [
    '',
    '/events',
    '/frames',
    '/highlights',
    '/transcript',
    '/replay',
    '/updates',
    '/share',
  ];

  for (const address of [
    ...parts.map((part) => `/v1/matches/${id}${part}?`),
    '/v1/matches?',
    `/graphql?query=${encodeURIComponent(`{ match(id: "${id}") { id } }`)}&`,
  ]) {
    const { headers } = await guest.send('GET', `${address}token=${token}`);
    expect(`${address} ${headers.get('cache-control')}`).toMatch(/ (private, no-cache|no-store)/);
  }
});
