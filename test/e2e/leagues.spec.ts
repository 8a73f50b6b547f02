import { newId } from '../../src/platform/ids.js';
import { BOT_LEAGUE, javascript, newLeague } from '../support/leagues.js';
import { useNews } from '../support/news.js';
import { useSharedServer } from '../support/shared-server.js';
import { newUser } from '../support/users.js';

const server = useSharedServer('keyed');
const { api, keyless, database } = server;
const openNews = useNews(server);

const PAST = '2020-01-01T00:00:00.000Z';
const FUTURE = '2099-01-01T00:00:00.000Z';
const STRONG = { name: 'Strong', weapon: { damage: 2, accuracyPercent: 50 } };

describe('a league', () => {
  it("starts from its game's fair rules, which given ones override", async () => {
    for (const { id, leagueRules } of await api.all('/v1/games')) {
      const { made } = await newLeague(api, { game: { [id]: {} } });
      expect(made).toMatchObject({ game: id, rules: leagueRules, status: 'OPEN', memberCount: 0 });
    }
    const { made } = await newLeague(api, { game: { rpg: { rules: { gold: 400 } } } });

    expect(made.rules).toMatchObject({ gold: 400, firstMoveByLot: true });
    expect(made.joinUrl).toBe(`${api.origin}/join/${made.joinCode}`);
  });

  it.each([
    ['game.rpg.rules.gold', { game: { rpg: { rules: { gold: 7 } } } }],
    ['game.rpg.rules.classes[0]', { game: { rpg: { rules: { classes: ['NINJA'] } } } }],
    ['closesAt', { closesAt: 'tomorrow' }],
    ['closesAt', { opensAt: FUTURE, closesAt: PAST }],
    ['finalMatchesPerPairing', { finalFormat: 'ROUND_ROBIN', finalMatchesPerPairing: 5 }],
  ])('is refused at %s for %j', async (path, input) => {
    const { body } = await api.send('POST', '/v1/leagues', { ...BOT_LEAGUE, ...input });

    expect(body).toMatchObject({ code: 'INVALID_INPUT', errors: [{ path }] });
  });

  it('changes only what an update names, in either API', async () => {
    const { id, path, made } = await newLeague(api, { opensAt: PAST, metadata: { room: 4 } });

    const { updateLeague } = await api.graphql(
      'mutation ($id: ID!, $input: UpdateLeagueInput!) { updateLeague(id: $id, input: $input) { closesAt } }',
      { id, input: { closesAt: FUTURE } },
    );
    const changed = await api.patch(path, { name: 'Period 4', opensAt: null });

    expect(updateLeague).toEqual({ closesAt: FUTURE });
    const changes = { name: 'Period 4', opensAt: null, closesAt: FUTURE };
    expect(changed).toEqual({ ...made, ...changes, updatedAt: expect.any(String) });
  });

  it('is listed by its status, name and members, and for no one outside it', async () => {
    const early = await newLeague(api, { name: 'Ærø 100%', opensAt: FUTURE });
    const late = await newLeague(api, { name: 'Ærø Cup', closesAt: PAST, finalSize: 0 });
    await late.until({ status: 'COMPLETED' });
    const ada = await early.join('Ada');
    const listed = async (query: string, client = api) =>
      (await client.all(`/v1/leagues?${query}`)).map(({ id }) => id);

    expect(await listed('nameContains=ærø&first=1')).toEqual([late.id, early.id]);
    expect(await listed('nameContains=%25')).toEqual([early.id]);
    expect(await listed('nameContains=ærø&status=SCHEDULED')).toEqual([early.id]);
    expect(await listed(`memberId=${ada.id}`)).toEqual([early.id]);
    expect(await listed('', ada.api)).toEqual([early.id]);
    expect(await ada.api.get(early.path)).toMatchObject({ joinCode: null, joinUrl: null });
    for (const part of ['', '/standings', '/entries'])
      expect((await ada.api.send('GET', late.path + part)).status).toBe(404);
  });

  it('takes its runs, sources and links with it when deleted, and leaves its users', async () => {
    const league = await newLeague(api);
    const ada = await league.entered('Ada', {
      program: javascript('function decide() {} // gone'),
    });
    const bo = await league.entered('Bo');
    await ada.api.post(`${league.path}/challenges`, { opponentId: bo.id });
    const { token } = await api.post(`${league.path}/share`);
    await api.post(`${league.path}/close`);

    await api.delete(league.path);

    expect(await database.sql(`SELECT 1 FROM runs WHERE "leagueId" = '${league.id}'`)).toEqual([]);
    const { hash } = ada.entry.program;
    expect(await database.sql(`SELECT 1 FROM program_sources WHERE hash = '${hash}'`)).toEqual([]);
    expect((await keyless.send('GET', `${league.path}?token=${token}`)).status).toBe(401);
    expect(await ada.api.all('/v1/leagues')).toEqual([]);
  });

  it('takes along the source that only a challenge still holds', async () => {
    const league = await newLeague(api);
    const program = javascript('function decide() {} // of one who was removed');
    const [ada, bo] = [await league.entered('Ada', { program }), await league.entered('Bo')];
    await bo.api.post(`${league.path}/challenges`, { opponentId: ada.id });
    await api.delete(`${league.path}/members/${ada.id}`);
    const stored = `SELECT 1 FROM program_sources WHERE hash = '${ada.entry.program.hash}'`;
    expect(await database.sql(stored)).toHaveLength(1);

    await api.delete(league.path);

    expect(await database.sql(stored)).toEqual([]);
  });

  it("tells MANAGE why a ladder's match cannot be deleted", async () => {
    const league = await newLeague(api);
    for (const name of ['Ada', 'Bo']) await league.entered(name);
    await league.settled();
    const [match] = await api.all(`/v1/matches?leagueId=${league.id}`);

    expect((await api.send('DELETE', `/v1/matches/${match.id}`)).body).toMatchObject({
      code: 'IN_USE',
      detail: "This match belongs to a league's ladder, which runs by itself.",
    });
  });
});

describe('joining', () => {
  const join = (joinCode: string, name?: string, client = keyless) =>
    client.send('POST', '/v1/leagues/join', { joinCode, name });

  it('admits 30 at once from one address, and exactly its limit of more', async () => {
    const league = await newLeague(api, { joinLimit: 35 });
    const rush = (size: number) =>
      Promise.all(Array.from({ length: size }, () => join(league.made.joinCode, 'Sam')));

    const first = await rush(30);
    const second = await rush(20);

    expect(first.map(({ status }) => status)).toEqual(Array(30).fill(201));
    expect(second.filter(({ body }) => body.code === 'LIMIT_REACHED')).toHaveLength(15);
    const admitted = [...first, ...second].flatMap(({ body }) => body.user?.id ?? []);
    const members = await api.all(`${league.path}/members?first=10`);
    expect(members.map(({ user }) => user.id).sort()).toEqual(admitted.sort());
    expect(new Set(members.map(({ displayName }) => displayName)).size).toBe(35);
    expect((await api.all('/v1/users')).filter(({ name }) => name === 'Sam')).toHaveLength(35);
    expect(await api.get(league.path)).toMatchObject({ memberCount: 35, joinCount: 35 });
    expect(await keyless.get(`/v1/join-codes/${league.made.joinCode}`)).toMatchObject({
      isFull: true,
    });
  });

  it('tells apart namesakes, even one who copies a number', async () => {
    const league = await newLeague(api);
    for (const name of ['Kim', 'Kim (2)', 'kim']) await league.join(name);

    const members = await api.all(`${league.path}/members`);

    expect(members.map(({ displayName }) => displayName)).toEqual(['Kim', 'Kim (2)', 'kim (3)']);
  });

  it('takes a code however it is typed, until it is replaced or turned off', async () => {
    const { id, path, made } = await newLeague(api, { joinLimit: 1 });
    const typed = ` ${made.joinCode.toLowerCase().replaceAll('-', ' ')}`;
    const { joinLeague } = await keyless.graphql(
      'mutation ($input: JoinLeagueInput!) { joinLeague(input: $input) { leagueId token expiresAt user { name } } }',
      { input: { joinCode: typed, name: 'Ada' } },
    );
    expect(Date.parse(joinLeague.expiresAt) - Date.parse(made.createdAt)).toBeGreaterThanOrEqual(
      365 * 86_400_000,
    );
    expect(joinLeague).toMatchObject({ leagueId: id, user: { name: 'Ada' } });
    expect(await keyless.withKey(joinLeague.token).get('/v1/me')).toMatchObject({ name: 'Ada' });

    const { joinCode } = await api.post(`${path}/join-code`);
    expect((await join(made.joinCode, 'Bo')).status).toBe(404);
    expect((await join(joinCode)).body.errors).toMatchObject([{ path: 'name' }]);
    expect((await join(joinCode, 'Bo')).status).toBe(201);

    expect(await api.delete(`${path}/join-code`)).toMatchObject({ joinCode: null, joinUrl: null });
    expect((await keyless.send('GET', `/v1/join-codes/${joinCode}`)).status).toBe(404);
  });

  it('adds a signed-in user as itself, once, and makes a stranger anew', async () => {
    const { path, made } = await newLeague(api);
    const ada = await newUser(api, 'Ada');
    const stranger = await newUser(keyless.withKey(server.variables.ADMIN_KEY!), 'Eve');

    for (const name of [undefined, 'Someone else']) {
      const { body } = await join(made.joinCode, name, ada.api);
      expect(body).toMatchObject({ user: { id: ada.id, name: 'Ada' }, token: null });
    }
    const { body } = await join(made.joinCode, 'Eve', stranger.api);

    expect(body.user.id).not.toBe(stranger.id);
    expect(await api.get(path)).toMatchObject({ memberCount: 2, joinCount: 2 });
  });

  it('is not needed by those whom MANAGE adds, all of them or none', async () => {
    const { path } = await newLeague(api, { joinLimit: 1 });
    const userIds = [(await newUser(api)).id, (await newUser(api)).id];

    const refused = await api.send('POST', `${path}/members`, { userIds: [...userIds, newId()] });
    expect(refused.body.errors).toMatchObject([{ path: 'userIds[2]' }]);
    expect(await api.all(`${path}/members`)).toEqual([]);

    await api.post(`${path}/members`, { userIds });
    const again = await api.post(`${path}/members`, { userIds: [...userIds, ...userIds] });
    expect(again).toMatchObject({ memberCount: 2, joinCount: 0 });
  });
});

describe('with two entries', () => {
  const setUp = async () => {
    const league = await newLeague(api);
    const [ada, bo] = [await league.entered('=Ada', STRONG), await league.entered('Bo')];
    await api.patch(`/v1/users/${ada.id}`, { externalId: `pupil-${ada.id}` });
    await league.settled();
    return { league, ada, bo };
  };

  test('the standings, the gradebook and a member agree', async () => {
    const { league, ada } = await setUp();
    await league.join('Cy');
    await api.post(`${league.path}/close`);
    await league.until({ status: 'COMPLETED' });

    const standings = await ada.api.all(`${league.path}/standings?first=1`);
    const file = await api.send('GET', `${league.path}/standings/file`);

    expect(await ada.api.get(league.path)).toMatchObject({
      ownEntry: ada.entry,
      ownStanding: standings.find(({ user }) => user.id === ada.id),
    });
    expect(standings.map(({ finalPlace }) => finalPlace).sort()).toEqual([1, 2]);
    expect(file.headers.get('content-disposition')).toContain('Period-3-standings.csv');
    const rows = file.body
      .trim()
      .split(/\r?\n/)
      .map((row: string) => row.split(',').slice(0, 5));
    expect(rows).toEqual([
      ['rank', 'name', 'externalId', 'finalPlace', 'rating'],
      ...standings.map(({ rank, user, finalPlace, rating }) => [
        String(rank),
        ...(user.id === ada.id ? ["'=Ada", `pupil-${ada.id}`] : ['Bo', '']),
        ...[finalPlace, Math.round(rating.estimate)].map(String),
      ]),
      ['', 'Cy', '', '', ''],
    ]);
    for (const part of ['/standings/file', '/members'])
      expect((await ada.api.send('GET', league.path + part)).status).toBe(403);
  });

  test('a challenge is played once, rates nothing, and reaches both', async () => {
    const { league, ada, bo } = await setUp();
    const before = await league.standings();
    const news = await openNews(bo.token, { leagueId: league.id });
    const challenge = (input: object, client = ada.api) =>
      client.send('POST', `${league.path}/challenges?wait=30`, input);
    const once = ada.api.with({ 'Idempotency-Key': 'dare' });

    const { status, body: match } = await challenge({ opponentId: bo.id }, once);

    expect(status).toBe(200);
    expect(match).toMatchObject({
      ...{ status: 'COMPLETED', rated: false, countsForRecords: false, leagueId: league.id },
      home: { name: 'Strong', userId: ada.id, entryId: ada.entry.id },
      away: { name: 'Entrant 2', userId: bo.id },
    });
    expect((await challenge({ opponentId: bo.id }, once)).body.id).toBe(match.id);
    await news.through(match.id);
    for (const { api: own } of [ada, bo])
      expect(await own.all('/v1/matches?metadata[league]=challenge')).toMatchObject([
        { id: match.id },
      ]);
    expect(await league.standings()).toEqual(before);

    const idle = await league.join('Cy');
    for (const opponentId of [ada.id, idle.id, 'nobody'])
      expect((await challenge({ opponentId })).body.errors).toMatchObject([{ path: 'opponentId' }]);
    expect((await challenge({ opponentId: bo.id, seed: 'mine' })).status).toBe(400);
    expect((await challenge({ opponentId: bo.id }, idle.api)).body.code).toBe('WRONG_STATUS');
    expect((await challenge({ opponentId: bo.id }, (await newUser(api)).api)).status).toBe(404);
  });

  test('a link shows standings and replays, and nothing private, until it is revoked', async () => {
    const { league } = await setUp();
    const other = await newLeague(api);
    const { token, url } = await api.post(`${league.path}/share`);
    const link = keyless.withKey(token);

    const [match] = await link.all('/v1/matches');
    const paths = [league.path, `${league.path}/standings`, `/v1/matches/${match.id}/replay`];
    const seen = JSON.stringify(await Promise.all(paths.map(link.get)));

    expect(url).toBe(`${api.origin}/leagues/${league.id}?token=${token}`);
    expect(seen).toContain('=Ada');
    expect(seen).not.toMatch(new RegExp(`pupil-|${league.made.joinCode}`));
    expect((await link.send('GET', other.path)).status).toBe(404);
    for (const part of ['/standings/file', '/members', '/entries'])
      expect((await link.send('GET', league.path + part)).status).toBe(403);
    expect(await api.get(`${league.path}/share`)).toMatchObject({ liveLinks: 1 });
    await api.delete(`${league.path}/share`);
    expect((await link.send('GET', league.path)).status).toBe(401);
  });

  test('a removed member loses the league, and starts afresh if it is added again', async () => {
    const { league, ada, bo } = await setUp();

    await api.delete(`${league.path}/members/${ada.id}`);

    expect((await ada.api.send('GET', league.path)).status).toBe(404);
    expect(await ada.api.all('/v1/matches')).toEqual([]);
    expect(await league.standings()).toMatchObject([
      { user: { id: bo.id }, record: { played: 0 } },
    ]);
    await api.post(`${league.path}/members`, { userIds: [ada.id] });
    expect(await league.enter(ada)).toMatchObject({ revision: 1, name: 'Entrant 3' });
  });

  test("a deleted user's name and code go, and the other's results stay", async () => {
    const league = await newLeague(api);
    const bo = await league.entered('Bo');
    const gone = await league.entered('Zebedee', {
      program: javascript('function decide() {} // z'),
    });
    await gone.api.post(`${league.path}/challenges?wait=30`, { opponentId: bo.id });
    await api.post(`${league.path}/close`);
    const { finalId } = await league.until({ status: 'COMPLETED' });
    const { rating, record, finalPlace } = (await bo.api.get(league.path)).ownStanding;
    const matches = await bo.api.all('/v1/matches');

    await api.delete(`/v1/users/${gone.id}`);

    expect(await league.standings()).toMatchObject([{ rating, record, finalPlace }]);
    const kept = await bo.api.all('/v1/matches');
    expect(kept.map(({ result }) => result)).toEqual(matches.map(({ result }) => result));
    const replays = kept.map(({ id }) => `/v1/matches/${id}/replay`);
    const paths = [...replays, `/v1/tournaments/${finalId}`, `${league.path}/standings/file`];
    expect(JSON.stringify(await Promise.all(paths.map(api.get)))).not.toContain('Zebedee');
    const { hash } = gone.entry.program;
    expect(await database.sql(`SELECT 1 FROM program_sources WHERE hash = '${hash}'`)).toEqual([]);
  });
});
