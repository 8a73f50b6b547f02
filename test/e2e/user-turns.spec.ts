import type { ApiClient } from '../support/api-client.js';
import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { newUser } from '../support/users.js';
import { ADMIN_KEY, newWorkspace } from '../support/workspaces.js';

const deployment = useDeployment({
  WORKER_THREADS: '1',
  MAX_QUEUED_RUNS: '30',
  MAX_USER_QUEUED_RUNS: '12',
  USER_REQUESTS_PER_MINUTE: '40',
  MAX_USER_FEEDS: '2',
  ADMIN_KEY,
});
const admin = deployment.api.withKey(ADMIN_KEY);
const sql = (text: string) => deployment.database.sql(text);
const planted = new PlantedRuns({ api: admin, database: { sql } });

/** A second attempt is never part of a handful. */
const ALONE = { attempt: 2 };

const batchOf = (count: number) => ({ matches: Array<object>(count).fill(DEMO_MATCH) });
const flood = (api: ApiClient, count: number) => api.post('/v1/matches/batch', batchOf(count));
const submit = (api: ApiClient) => api.post('/v1/matches', DEMO_MATCH);

/** One thread takes two jobs, so two endless matches keep whatever is submitted in the queue. */
function holdQueue(): Promise<string[]> {
  return Promise.all([planted.startEndless(ALONE), planted.startEndless(ALONE)]);
}

/** Frees one job, and gives the match that takes it. The other job keeps the thread. */
async function claimAfter(freed: string, kept: string): Promise<any> {
  await sql(`UPDATE runs SET status = 'CANCELLED' WHERE id = '${freed}'`);
  return eventually(async () => {
    const running = await sql(`SELECT id, "ownerId", "workspaceId" FROM runs
      WHERE status = 'RUNNING' AND kind = 'match' AND id <> '${kept}'`);
    expect(running).toHaveLength(1);
    return running[0];
  });
}

/** The next queued matches, in the order in which the worker claims them. */
async function orderOfClaims([freed, kept]: string[], count: number): Promise<any[]> {
  await sql(`UPDATE runs SET attempt = ${ALONE.attempt} WHERE status = 'QUEUED'`);
  const order: any[] = [];
  while (order.length < count) order.push(await claimAfter(order.at(-1)?.id ?? freed, kept!));
  return order;
}

// The first that is planted needs the thread.
beforeAll(() => planted.plant(NOT_DUE));
afterEach(() => sql(`UPDATE runs SET status = 'CANCELLED' WHERE status IN ('QUEUED', 'RUNNING')`));

describe('at the workers', () => {
  test("a user's backlog delays another user's matches by one turn each", async () => {
    const [ada, bob] = [await newUser(admin, 'Ada'), await newUser(admin, 'Bob')];
    const held = await holdQueue();
    await flood(ada.api, 12);
    await flood(bob.api, 2);

    const order = await orderOfClaims(held, 6);

    expect(order.map(({ ownerId }) => ownerId)).toEqual(
      [ada, bob, ada, bob, ada, ada].map(({ id }) => id),
    );
  });

  test("the matches of a user's tournaments count as that user's backlog", async () => {
    const [ada, bob] = [await newUser(admin, 'Ada'), await newUser(admin, 'Bob')];
    const held = await holdQueue();
    const entrants = Array<object>(4).fill({ random: true });
    const tournament = { format: 'ROUND_ROBIN', game: { turboTag: { entrants } } };
    for (let count = 0; count < 3; count++) await ada.api.post('/v1/tournaments', tournament);
    // The tournaments hand out their matches, and the first of those takes the job.
    const { id: first } = await claimAfter(held[0]!, held[1]!);
    const other = await submit(bob.api);
    const own = await submit(ada.api);

    const order = await orderOfClaims([first, held[1]!], 3);

    // Ada's own match does not wait for all her tournaments either.
    expect(order).toMatchObject([{ id: own.id }, { id: other.id }, { ownerId: ada.id }]);
  });

  test('a workspace of many users alternates with another workspace', async () => {
    const [school, club] = [await newWorkspace(admin), await newWorkspace(admin)];
    const held = await holdQueue();
    for (let count = 0; count < 8; count++) await flood((await newUser(school.api)).api, 2);
    await flood((await newUser(club.api)).api, 3);

    const order = await orderOfClaims(held, 7);

    expect(order.filter(({ workspaceId }) => workspaceId === club.id)).toHaveLength(3);
    const ofSchool = order.filter(({ workspaceId }) => workspaceId === school.id);
    expect(new Set(ofSchool.map(({ ownerId }) => ownerId)).size).toBe(4);
  });

  test('quick matches of several users and a key share the workers, and all complete', async () => {
    const school = await newWorkspace(admin);
    const clients = [school.api, (await newUser(school.api)).api, (await newUser(school.api)).api];

    const batches = await Promise.all(
      clients.map((api) => api.post('/v1/matches/batch?wait=30', batchOf(12))),
    );

    expect(batches.flatMap(({ items }) => items)).toMatchObject(
      Array(36).fill({ status: 'COMPLETED' }),
    );
  });
});

describe("a user's limits", () => {
  test('a full quota of runs leaves other users and the keys all their room', async () => {
    const school = await newWorkspace(admin);
    const [ada, bob, cat] = await Promise.all(['A', 'B', 'C'].map((n) => newUser(school.api, n)));
    await holdQueue();
    const answers = await Promise.all(
      Array.from({ length: 15 }, () => ada!.api.send('POST', '/v1/matches', DEMO_MATCH)),
    );
    const refused = answers.filter(({ status }) => status === 429);

    expect(refused).toHaveLength(3);
    expect(refused[0]!.body).toMatchObject({
      code: 'QUEUE_FULL',
      detail: 'The user has 12 unfinished runs, and 1 more would pass the limit of 12.',
    });
    await flood(bob!.api, 12);
    await flood(school.api, 30);
    const { body } = await cat!.api.send('POST', '/v1/matches/batch', batchOf(7));
    expect(body.detail).toMatch(/^The workspace's users have 24 unfinished runs.* limit of 30/);
  });

  test('retrying a cancelled run needs room too', async () => {
    const { api } = await newUser(admin);
    await holdQueue();
    const { id } = await submit(api);
    await api.post(`/v1/matches/${id}/cancel`);
    await flood(api, 12);

    expect((await api.send('POST', `/v1/matches/${id}/retry`)).body.code).toBe('QUEUE_FULL');
  });

  test('requests count for the user, over all its tokens, and for nobody else', async () => {
    const [ada, bob] = [await newUser(admin), await newUser(admin)];
    const { token } = await admin.post(`/v1/users/${ada.id}/tokens`, {});
    for (let count = 0; count < 40; count++) await ada.api.get('/v1/me');

    const { status, body, headers } = await admin.withKey(token).send('GET', '/v1/me');

    expect([status, body.detail]).toEqual([429, expect.stringContaining('40 requests a minute')]);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
    await bob.api.get('/v1/me');
    await admin.get('/v1/users');
  });

  test("all of a user's links share one more such allowance", async () => {
    const { api } = await newUser(admin);
    const share = async () => {
      const { id } = await submit(api);
      return admin.withKey((await api.post(`/v1/matches/${id}/share`)).token);
    };
    const [first, second] = [await share(), await share()];
    for (let count = 0; count < 40; count++) await first.get('/v1/games').catch(() => null);

    expect((await second.send('GET', '/v1/matches')).status).toBe(429);
    await api.get('/v1/me');
  });

  test('open feeds count for the user alone', async () => {
    const [ada, bob] = [await newUser(admin), await newUser(admin)];
    const closer = new AbortController();
    const open = async ({ token }: { token: string }) => {
      const headers = { authorization: `Bearer ${token}` };
      return await fetch(`${admin.origin}/v1/runs/news`, { headers, signal: closer.signal });
    };
    const feeds = [await open(ada), await open(ada), await open(ada), await open(bob)];
    closer.abort();

    expect(feeds.map(({ status }) => status)).toEqual([200, 200, 429, 200]);
  });
});
