import { createRequire } from 'node:module';
import { eventually } from '../support/eventually.js';
import { heldRun } from '../support/following.js';
import { newLeague } from '../support/leagues.js';
import { finishedIn, NEWS_TRANSPORTS, useNews } from '../support/news.js';
import { RANDOM } from '../support/operations/samples.js';
import { party, rpgMatch } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { ON_POSTGRES } from '../support/test-database.js';
import { newUser } from '../support/users.js';

const server = useSharedServer('keyed');
const { api } = server;
const MATCH = rpgMatch(party('MAGE'), party('MAGE'));
const DUEL = { game: { battleBots: { home: RANDOM, away: RANDOM } } };
const idsIn = (news: any[]) => [...new Set(news.map(({ run }) => run.id))];

describe.each(NEWS_TRANSPORTS)('%s', (transport) => {
  const open = useNews(server, transport);

  it('tells of a run as it is made and as it ends, and of none of its hidden parts', async () => {
    const news = await open(server.key);
    const id = await heldRun(api);
    expect(await news.next()).toMatchObject({ type: 'CREATED', run: { id } });
    await api.post(`/v1/experiments/${id}/cancel`);

    expect(await news.through(id)).toMatchObject([{ run: { id, status: 'CANCELLED' } }]);
  });

  it('tells each caller only of what it may see and has asked for', async () => {
    const [ada, bo] = [await newUser(api), await newUser(api, 'Bo')];
    const { secret } = await api.post('/v1/keys', { scopes: ['SUBMIT'] });
    const feeds = await Promise.all([
      open(ada.token),
      open(secret),
      open(server.key, { ownerId: bo.id }),
      open(server.key, { kind: 'match', game: 'battleBots' }),
    ]);
    const prying = await open(bo.token, { ownerId: ada.id });
    const runs = [];
    // In two rounds, so that each feed has passed over every other run before it ends.
    for (let round = 0; round < 2; round++) {
      for (const caller of [ada.api, api.withKey(secret), bo.api])
        runs.push(await caller.play(MATCH));
      runs.push(await api.play(DUEL));
    }

    for (const [place, feed] of feeds.entries()) {
      const own = [runs[place].id, runs[place + 4].id];
      expect(idsIn(await feed.through(own[1]))).toEqual(own);
    }
    const silence = new Promise((resolve) => setImmediate(resolve, 'nothing'));
    expect(await Promise.race([prying.next().catch(String), silence])).toBe('nothing');
  });

  it.each([
    ['revoked', '"revokedAt" = 1'],
    ['expired', '"expiresAt" = 1'],
  ])('sends nothing more once its token has been %s', async (_how, change) => {
    const ada = await newUser(api);
    const news = await open(ada.token);
    const id = await heldRun(ada.api);
    await news.next();
    await server.database.sql(`UPDATE user_tokens SET ${change} WHERE "userId" = '${ada.id}'`);
    await api.post(`/v1/experiments/${id}/cancel`);

    expect(await news.next()).toEqual({ code: 'UNAUTHENTICATED' });
  });
});

describe('a feed', () => {
  const open = useNews(server);

  it('tells of the end of each run of a large batch once', async () => {
    const news = await open(server.key);
    const { items } = await api.post('/v1/matches/batch?wait=30', {
      matches: Array(600).fill(MATCH),
    });
    const ids = [...items, await api.play(MATCH)].map(({ id }) => id);

    expect(finishedIn(await news.through(ids.at(-1))).sort()).toEqual(ids.sort());
  });

  it('tells of the matches that are cancelled with their tournament', async () => {
    const news = await open(server.key);
    const { id } = await api.post('/v1/tournaments', {
      format: 'ROUND_ROBIN',
      matchesPerPairing: 100,
      game: { captureTheFlag: { entrants: [{ size: 20 }, { size: 20 }] } },
    });
    const matches = () => api.all(`/v1/matches?parentId=${id}`);
    await eventually(async () => expect(await matches()).toHaveLength(100));
    await api.post(`/v1/tournaments/${id}/cancel`);
    const ids = [id, ...[...(await matches()), await api.play(MATCH)].map((run) => run.id)];

    expect(finishedIn(await news.through(ids.at(-1))).sort()).toEqual(ids.sort());
  });

  it("tells a league's members and its link of finished matches, and two users of their challenge", async () => {
    const league = await newLeague(api);
    const [ada, bo, cy] = [
      await league.entered('Ada'),
      await league.join('Bo'),
      await league.join('Cy'),
    ];
    const outsider = await newUser(api);
    const { token } = await api.post(`${league.path}/share`);
    const feeds = await Promise.all(
      [ada, bo, cy, { token }].map((one) => open(one.token, { leagueId: league.id })),
    );
    const outside = await open(outsider.token);
    await league.enter(bo);
    await league.settled();
    const ladder = (await api.all(`/v1/matches?leagueId=${league.id}`)).map(({ id }) => id);
    const { id } = await ada.api.post(`${league.path}/challenges?wait=30`, { opponentId: bo.id });
    const own = await outsider.api.play(MATCH);

    expect(ladder).not.toEqual([]);
    for (const [place, feed] of feeds.entries()) {
      const news = await feed.through(id);
      const early = idsIn(news.filter(({ type }) => type === 'CREATED'));
      expect(finishedIn(news).sort()).toEqual([...ladder, id].sort());
      expect(early.filter((one) => place > 1 || one !== id)).toEqual([]);
    }
    expect(idsIn(await outside.through(own.id))).toEqual([own.id]);
  });

  // SQLite has one writer, so nothing there can commit out of order.
  (ON_POSTGRES ? it : it.skip)('misses no run that commits after a later one', async () => {
    const later = await heldRun(api);
    const news = await open(server.key);
    const { Client } = createRequire(import.meta.url)('pg');
    const blocker = new Client(server.variables.DATABASE_URL);
    await blocker.connect();
    // A run with metadata then stops between its own row and its tags.
    await blocker.query('BEGIN; LOCK TABLE run_tags IN SHARE MODE');
    const late = api.post('/v1/experiments', { ...MATCH, trials: 100_000_000, metadata: { a: 1 } });
    try {
      const waiting = `SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'run_tags'::regclass`;
      await eventually(async () => expect(await server.database.sql(waiting)).toHaveLength(1));
      await api.post(`/v1/experiments/${later}/cancel`);
      await news.through(later);
    } finally {
      await blocker.end();
    }
    const { id } = await late;

    expect(await news.next()).toMatchObject({ type: 'CREATED', run: { id } });
    await api.post(`/v1/experiments/${id}/cancel`);
  });

  it('is one of at most 20 of a user, and names a bad filter', async () => {
    const ada = await newUser(api);
    await Promise.all(Array.from({ length: 20 }, () => open(ada.token)));

    expect((await ada.api.send('GET', '/v1/runs/news')).body.code).toBe('RATE_LIMITED');
    expect((await api.send('GET', '/v1/runs/news?kind=duel')).body.errors).toMatchObject([
      { path: 'kind', message: expect.stringContaining('match') },
    ]);
  });
});
