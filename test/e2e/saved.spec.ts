import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const GIANT = { name: 'Giant', cost: 100, health: 5000, strength: 1200, abilities: ['STRIKE'] };
const KINDS = [
  {
    path: 'characters',
    type: 'Character',
    one: 'character',
    many: 'characters',
    input: { class: 'MAGE' },
  },
  {
    path: 'character-classes',
    type: 'CharacterClass',
    one: 'characterClass',
    many: 'characterClasses',
    input: GIANT,
  },
  {
    path: 'abilities',
    type: 'Ability',
    one: 'ability',
    many: 'abilities',
    input: { target: 'ENEMY', effects: [{ type: 'DAMAGE', amount: 5 }] },
  },
  { path: 'teams', type: 'Team', one: 'team', many: 'teams', input: rpgTeam('', party('MAGE')) },
  { path: 'bots', type: 'Bot', one: 'bot', many: 'bots', input: {} },
  { path: 'weapons', type: 'Weapon', one: 'weapon', many: 'weapons', input: {} },
  { path: 'chassis', type: 'Chassis', one: 'chassis', many: 'chassisList', input: {} },
];

describe.each(KINDS)('$path', ({ path, type, one, many, input }) => {
  const url = `/v1/${path}`;

  test('are created, read, updated and deleted over REST', async () => {
    const { status, body: made } = await api.send('POST', url, { ...input, name: ' Zoë 🐉 ' });
    const own = `${url}/${made.id}`;

    expect([status, made.name]).toEqual([201, 'Zoë 🐉']);
    expect(await api.get(own)).toEqual(made);
    const renamed = await api.patch(own, { name: "'; DROP TABLE teams; --" });
    expect(renamed).toEqual({
      ...made,
      name: "'; DROP TABLE teams; --",
      updatedAt: expect.any(String),
    });
    expect(await api.get(own)).toEqual(renamed);
    expect((await api.send('DELETE', own)).status).toBe(204);
    for (const [method, body] of [['GET'], ['PATCH', {}], ['DELETE']] as const) {
      expect((await api.send(method, own, body)).body).toMatchObject({
        status: 404,
        code: 'NOT_FOUND',
      });
    }
  });

  test('are created, read, updated and deleted over GraphQL', async () => {
    const { made } = await api.graphql(
      `mutation ($input: Create${type}Input!) { made: create${type}(input: $input) { id } }`,
      { input: { ...input, name: 'Before' } },
    );
    const id = `id: "${made.id}"`;
    await api.graphql(`mutation { update${type}(${id}, input: { name: "After" }) { id } }`);

    expect(await api.graphql(`{ ${one}(${id}) { name } }`)).toEqual({ [one]: { name: 'After' } });
    expect(await api.graphql(`mutation { id: delete${type}(${id}) }`)).toEqual(made);
    expect((await api.graphqlError(`{ ${one}(${id}) { id } }`)).extensions.code).toBe('NOT_FOUND');
  });

  test('are listed newest first, in pages and by name', async () => {
    const twins = [];
    for (let count = 0; count < 4; count++) {
      twins.unshift({ id: (await api.post(url, { ...input, name: 'Twin' })).id });
      await api.post(url, { ...input, name: 'Twins' });
    }
    const query = `query ($after: String) {
      page: ${many}(name: "Twin", first: 2, after: $after) { items { id } nextCursor }
    }`;
    const { page } = await api.graphql(query);

    expect(await api.all(`${url}?name=Twin&first=3`)).toMatchObject(twins);
    expect(page.items).toEqual(twins.slice(0, 2));
    expect(await api.graphql(query, { after: page.nextCursor })).toEqual({
      page: { items: twins.slice(2), nextCursor: null },
    });
  });
});

test("a team's roster can be sent back, and its colour cleared", async () => {
  const team = await api.post('/v1/teams', { ...rpgTeam('Reds', party('mage')), color: 'red' });
  const own = `/v1/teams/${team.id}`;

  expect(team.roster.rpg.members).toEqual([
    { class: 'MAGE', characterId: null, name: null, row: null },
  ]);
  expect(await api.patch(own, { game: team.roster })).toMatchObject({
    color: 'red',
    roster: team.roster,
  });
  expect(await api.patch(own, { color: null, name: null })).toMatchObject({
    color: null,
    name: 'Reds',
  });
  expect(await api.all('/v1/teams?game=rpg&name=Reds')).toMatchObject([{ id: team.id }]);
});

test('what is in use cannot be deleted, and the refusal names its user', async () => {
  const giant = await api.post('/v1/character-classes', GIANT);
  const hero = await api.post('/v1/characters', { name: 'Gog', class: giant.id });
  const team = await api.post(
    '/v1/teams',
    rpgTeam('Hills', { members: [{ characterId: hero.id }] }),
  );
  const uses = [
    [`/v1/character-classes/${giant.id}`, `character "Gog" (${hero.id})`],
    [`/v1/characters/${hero.id}`, `team "Hills" (${team.id})`],
  ] as const;

  for (const [url, user] of uses) {
    const { body } = await api.send('DELETE', url);
    expect(body).toMatchObject({
      status: 409,
      code: 'IN_USE',
      detail: expect.stringContaining(user),
    });
  }
  await api.patch(`/v1/teams/${team.id}`, { game: { rpg: party('BARD') } });
  for (const [url] of uses.toReversed()) expect((await api.send('DELETE', url)).status).toBe(204);
});

test('a class that a user defined fights with its own stats', async () => {
  const giant = await api.post('/v1/character-classes', GIANT);
  const match = await api.play(rpgMatch(party(giant.id), party('FIGHTER')));

  expect(match.result).toMatchObject({ winner: 'HOME', ticks: 1, homeScore: 5000 });
  expect(await api.get(`/v1/matches/${match.id}/transcript`)).toContain('Giant');
});

test.each([
  [{ name: 'mage' }, 'name', /built-in class/],
  [{ abilities: ['FLY'] }, 'abilities', /one of STRIKE/],
  [{ abilities: ['STRIKE', 'KABOOM'] }, 'abilities[1]', /only modifies SPELL/],
  [{ health: 0 }, 'health', /from 1 to/],
])('a class with %j is refused, new or edited', async (change, path, cause) => {
  const { id } = await api.post('/v1/character-classes', GIANT);
  const created = await api.send('POST', '/v1/character-classes', { ...GIANT, ...change });
  const edited = await api.send('PATCH', `/v1/character-classes/${id}`, change);

  expect(created.body.errors).toEqual([{ path, message: expect.stringMatching(cause) }]);
  expect(edited.body).toEqual(created.body);
});

test('records count the wins, losses and draws of teams and characters', async () => {
  const hero = await api.post('/v1/characters', { name: 'Lute', class: 'BARD' });
  const { id } = await api.post(
    '/v1/teams',
    rpgTeam('Choir', { members: [{ characterId: hero.id }] }),
  );
  await api.play(rpgMatch({ id }, party('FIGHTER')));
  await api.play(rpgMatch(party('BARD'), { id }, { maxActions: 10 }));
  const members = [{ characterId: hero.id }, { class: 'ARCHMAGE' }];
  await api.play(rpgMatch(party('FIGHTER'), { members }, { exactGold: false }));

  expect((await api.get(`/v1/teams/${id}`)).record).toEqual({
    played: 2,
    won: 0,
    lost: 1,
    drawn: 1,
  });
  expect(
    await api.graphql(`{ character(id: "${hero.id}") { record { played won lost drawn } } }`),
  ).toEqual({
    character: { record: { played: 3, won: 1, lost: 1, drawn: 1 } },
  });
});

test('a match plays back and verifies after its entrants are edited, then deleted', async () => {
  const giant = await api.post('/v1/character-classes', { ...GIANT, strength: 300 });
  const hero = await api.post('/v1/characters', { name: 'Magog', class: giant.id });
  const team = await api.post('/v1/teams', rpgTeam('Old', { members: [{ characterId: hero.id }] }));
  const [teamUrl, heroUrl, classUrl] = [
    `/v1/teams/${team.id}`,
    `/v1/characters/${hero.id}`,
    `/v1/character-classes/${giant.id}`,
  ];
  const url = `/v1/matches/${(await api.play(rpgMatch({ id: team.id }, { random: true }))).id}`;
  const parts = ['', '/events', '/frames', '/transcript', '/replay'];
  const read = () =>
    Promise.all([api.post(`${url}/verify`), ...parts.map((part) => api.get(url + part))]);
  const before = await read();

  expect(before[0].verified).toBe(true);
  await api.patch(classUrl, { strength: 1 });
  await api.patch(heroUrl, { name: 'Other' });
  await api.patch(teamUrl, rpgTeam('New', party('BARD')));
  expect(await read()).toEqual(before);
  for (const saved of [teamUrl, heroUrl, classUrl]) await api.delete(saved);
  expect(await read()).toEqual(before);
});

describe('the list of matches', () => {
  test('filters by game, status, entrant and metadata on both APIs', async () => {
    const hero = await api.post('/v1/characters', { name: 'Scout', class: 'FIGHTER' });
    const team = await api.post(
      '/v1/teams',
      rpgTeam('Scouts', { members: [{ characterId: hero.id }] }),
    );
    const play = async (home: object, round: number) => {
      const metadata = { cup: 'a&b', round };
      return (await api.play(rpgMatch(home, { random: true }, undefined, { metadata }))).id;
    };
    const [first, second] = [await play({ id: team.id }, 1), await play(team.roster.rpg, 2)];
    const found = async (query: string) =>
      (await api.all(`/v1/matches?first=1&${query}`)).map(({ id }) => id);

    expect(await found(`entrant=${team.id}`)).toEqual([first]);
    expect(await found(`entrant=${hero.id}&game=rpg&status=COMPLETED`)).toEqual([second, first]);
    expect(await found(`entrant=${hero.id}&status=FAILED`)).toEqual([]);
    expect(await found('metadata[cup]=a%26b')).toEqual([second, first]);
    expect(await found('metadata[cup]=a%26b&metadata[round]=1')).toEqual([first]);
    expect(await found('metadata={"round":2}')).toEqual([second]);
    expect(
      await api.graphql(
        `{ matches(game: "rpg", status: COMPLETED, entrant: "${hero.id}", metadata: { round: 2 }) { items { id } } }`,
      ),
    ).toEqual({ matches: { items: [{ id: second }] } });
  });

  test('states its limit on the entries of a metadata filter', async () => {
    const filter = Array.from({ length: 11 }, (_, key) => `metadata[${key}]=1`).join('&');
    const { body } = await api.send('GET', `/v1/matches?${filter}`);

    expect(body.errors).toEqual([
      { path: 'metadata', message: expect.stringMatching(/at most 10 entries/) },
    ]);
  });
});
