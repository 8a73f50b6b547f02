import { gunzipSync } from 'node:zlib';
import { eventually } from '../support/eventually.js';
import { FOLLOWERS } from '../support/following.js';
import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { rawRequest } from '../support/raw-request.js';
import { DEMO_MATCH, party } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { askOverSocket, openSocket, RUN_UPDATED } from '../support/socket-client.js';

// An EventSource can send no key.
const server = useSharedServer();
const api = server.keyless;
const planted = new PlantedRuns({ api, database: server.database });

const change = (id: string, assignment: string) =>
  server.database.sql(`UPDATE runs SET ${assignment} WHERE id = '${id}'`);

describe.each(Object.entries(FOLLOWERS))('%s', (_name, follow) => {
  it('follows a run to its end', async () => {
    const id = await planted.plant(NOT_DUE);
    const { all } = await follow(api.origin, id);
    await change(id, '"dueAt" = 0');

    expect((await all).join()).toMatch(/^QUEUED,(RUNNING,)*COMPLETED$/);
  });

  it('hears of a change that another process made', async () => {
    const id = await planted.plant(NOT_DUE);
    const { all } = await follow(api.origin, id);
    await change(id, `status = 'CANCELLED'`);

    expect(await all).toEqual(['QUEUED', 'CANCELLED']);
  });

  it('gives the final state of a run that has ended', async () => {
    const { all } = await follow(api.origin, (await api.play(DEMO_MATCH)).id);

    expect(await all).toEqual(['COMPLETED']);
  });

  it('sends nothing more once its link is revoked', async () => {
    const id = await planted.plant(NOT_DUE);
    const { all } = await follow(api.origin, id, (await api.post(`/v1/matches/${id}/share`)).token);
    await api.delete(`/v1/matches/${id}/share`);
    await api.post(`/v1/matches/${id}/cancel`);

    expect(await all).toEqual(['QUEUED', 'UNAUTHENTICATED']);
  });

  it('says that the run was deleted', async () => {
    const id = await planted.plant(NOT_DUE);
    const { all } = await follow(api.origin, id);
    await api.delete(`/v1/matches/${id}`);

    expect(await all).toEqual(['QUEUED', 'NOT_FOUND']);
  });
});

test('a feed tells of progress', async () => {
  const id = await planted.plant(NOT_DUE);
  const results = openSocket(api.origin).iterate<any>({ query: RUN_UPDATED, variables: { id } });
  await results.next();
  await change(id, 'progress = 0.5');

  expect((await results.next()).value.data.runUpdated).toEqual({
    id,
    status: 'QUEUED',
    progress: 0.5,
  });
  await results.return!();
});

test('an EventSource that saw the end is told not to connect again', async () => {
  const path = `/v1/matches/${(await api.play(DEMO_MATCH)).id}/updates`;
  const [, lastId] = /^id: (.*)$/m.exec(await api.get(path))!;

  expect((await api.with({ 'last-event-id': lastId! }).send('GET', path)).status).toBe(204);
});

test('a subscription over HTTP is pointed to the socket', async () => {
  const error = await api.graphqlError(RUN_UPDATED, { id: (await api.play(DEMO_MATCH)).id });

  expect(error).toMatchObject({
    message: expect.stringContaining('WebSocket'),
    extensions: { code: 'BAD_REQUEST' },
  });
});

test.each(['{', '{ nothing }', RUN_UPDATED, 'query A { __typename } query B { __typename }'])(
  "a socket calls %s the caller's mistake",
  async (query) => {
    expect((await askOverSocket(api.origin, undefined, query)).errors[0].extensions.code).toBe(
      'INVALID_INPUT',
    );
  },
);

test('1,000 feeds can be open, and readers that leave free all their places', async () => {
  const id = await planted.plant(NOT_DUE);
  const path = `/v1/matches/${(await api.play(DEMO_MATCH)).id}/updates`;
  const stream = await fetch(`${api.origin}/v1/matches/${id}/updates`);
  const fill = async (count: number) => {
    const socket = openSocket(api.origin);
    const open = () => socket.iterate({ query: RUN_UPDATED, variables: { id } }).next();
    const firsts = await Promise.all(Array.from({ length: count }, open));
    const refusal = await api.send('GET', path);
    await socket.dispose();
    expect(firsts.filter(({ value }) => value.errors)).toEqual([]);
    expect([refusal.status, refusal.body.code]).toEqual([429, 'RATE_LIMITED']);
  };

  await fill(999);
  await stream.body!.cancel();
  await eventually(() => fill(1000), 20);
  await eventually(() => api.get(path));
});

test.each(['events', 'frames', 'highlights', 'transcript', 'replay'])(
  '/%s is compressed, and sent only once',
  async (part) => {
    // With enough deaths that even its highlights are worth compressing.
    const mages = party(...Array(10).fill('MAGE'));
    const { id } = await api.play({ seed: 's', game: { rpg: { home: mages, away: mages } } });
    const url = `${api.origin}/v1/matches/${id}/${part}`;
    const plain = await rawRequest(url, {});
    const packed = await rawRequest(url, { 'accept-encoding': 'gzip' });
    const known = await rawRequest(url, { 'if-none-match': packed.headers.etag });

    expect(String(gunzipSync(packed.bytes))).toBe(String(plain.bytes));
    expect([known.status, known.bytes.length, known.headers.etag]).toEqual([
      304,
      0,
      plain.headers.etag,
    ]);
    expect((await rawRequest(url, { 'if-none-match': 'W/"other"' })).status).toBe(200);
  },
);
