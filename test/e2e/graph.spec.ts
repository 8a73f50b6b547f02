import { newLeague } from '../support/leagues.js';
import { RANDOM } from '../support/operations/samples.js';
import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { newUser, type TestUser } from '../support/users.js';

const { api } = useSharedServer('keyed');
const duel = (home: object, away: object) => ({ game: { battleBots: { home, away } } });
const idsOf = ({ items }: any) => items.map(({ id }: any) => id);
let ada: TestUser;
let bo: TestUser;
let zap: string;
let house: string;
/** Oldest first: two that the manager played, and then one of Ada's. */
let duels: string[];

beforeAll(async () => {
  [ada, bo] = [await newUser(api, 'Ada', { externalId: 'ada-1' }), await newUser(api, 'Bo')];
  zap = (await ada.api.post('/v1/bots', { name: 'Zap', metadata: { secret: 1 } })).id;
  house = (await api.post('/v1/bots', { name: 'House' })).id;
  duels = [];
  for (const caller of [api, api, ada.api]) {
    duels.push((await caller.play(duel({ id: zap }, { id: house }))).id);
  }
});

test('a bot leads to its owner, its rating and its matches', async () => {
  const { bots } = await api.graphql(`{ bots(first: 2) { items {
    owner { name } rating { estimate deviation low high } matches(first: 2) { items { id } nextCursor } } } }`);
  const [line, ...others] = await api.all(`/v1/leaderboards/battleBots?entrant=${zap}`);
  const rest = await api.graphql(
    `{ bot(id: "${zap}") { matches(after: "${bots.items[1].matches.nextCursor}") { items { id } nextCursor } } }`,
  );

  expect([line.id, others]).toEqual([zap, []]);
  expect(bots.items).toMatchObject([
    { owner: null },
    { owner: { name: 'Ada' }, rating: line.rating },
  ]);
  for (const { matches } of bots.items) expect(idsOf(matches)).toEqual([duels[2], duels[1]]);
  expect(rest.bot.matches).toEqual({ items: [{ id: duels[0] }], nextCursor: null });
});

test('a side leads to what it is now, until that is deleted', async () => {
  const { id: teamId } = await ada.api.post('/v1/teams', rpgTeam('Owls', party('MAGE')));
  const { id } = await ada.api.play(rpgMatch({ id: teamId }, RANDOM));
  const side = '{ name bot { id } team { name rating { estimate } } owner { name } }';
  const read = async () =>
    (
      await ada.api.graphql(
        `{ run(id: "${id}") { owner { name } ... on Match { home ${side} away ${side} } } }`,
      )
    ).run;
  await ada.api.patch(`/v1/teams/${teamId}`, { name: 'Larks' });

  expect(await read()).toMatchObject({
    owner: { name: 'Ada' },
    home: {
      name: 'Owls',
      bot: null,
      team: { name: 'Larks', rating: null },
      owner: { name: 'Ada' },
    },
    away: { bot: null, team: null, owner: null },
  });
  await ada.api.delete(`/v1/teams/${teamId}`);
  expect((await read()).home).toEqual({ name: 'Owls', bot: null, team: null, owner: null });
});

test('a user leads to its own things, page by page', async () => {
  const cy = await newUser(api, 'Cy');
  const made = [];
  for (const name of ['A', 'B', 'C']) made.unshift((await cy.api.post('/v1/bots', { name })).id);
  const { users } = await api.graphql(`{ users(first: 3) { items {
    bots(first: 2) { items { id } nextCursor } matches(game: "battleBots") { items { id } } } } }`);
  const { me } = await cy.api.graphql(
    `{ me { bots(after: "${users.items[0].bots.nextCursor}") { items { id } } } }`,
  );

  expect(users.items.map(({ bots }: any) => idsOf(bots))).toEqual([made.slice(0, 2), [], [zap]]);
  expect(users.items.map(({ matches }: any) => idsOf(matches))).toEqual([[], [], [duels[2]]]);
  expect(idsOf(me.bots)).toEqual(made.slice(2));
});

test('another user reaches only what is public, by any way round', async () => {
  const through = (
    fields: string,
  ) => `{ bot(id: "${zap}") { rating { estimate } matches { items { id } }
    owner { matches { items { id } } bots { items { ${fields} } } } } }`;

  expect((await bo.api.graphql(through('name withheld metadata'))).bot).toEqual({
    rating: { estimate: expect.any(Number) },
    matches: { items: [] },
    owner: {
      matches: { items: [] },
      bots: { items: [{ name: 'Zap', withheld: true, metadata: null }] },
    },
  });
  expect((await bo.api.graphqlError(through('tactic'))).extensions.code).toBe('FORBIDDEN');
  expect(idsOf((await ada.api.graphql(through('tactic'))).bot.matches)).toEqual([duels[2]]);
});

test('a link and a SUBMIT key reach no saved thing and no user through a run', async () => {
  const { token } = await ada.api.post(`/v1/matches/${duels[2]}/share`);
  const { secret } = await api.post('/v1/keys', { scopes: ['SUBMIT'] });
  await api.withKey(secret).play(duel({ id: house }, RANDOM));

  for (const key of [token, secret]) {
    const { matches } = await api
      .withKey(key)
      .graphql(
        '{ matches { items { owner { name } home { savedId bot { name } owner { name } } } } }',
      );

    expect(matches.items).toEqual([
      { owner: null, home: { savedId: expect.any(String), bot: null, owner: null } },
    ]);
  }
});

test("a league's match leads to its league and its users, and to none of their things", async () => {
  const league = await newLeague(api);
  await api.post(`${league.path}/members`, { userIds: [ada.id, bo.id] });
  await league.enter(ada, { id: zap });
  await league.enter(bo);
  await league.settled();
  const [match] = await api.all(`/v1/matches?userId=${bo.id}`);
  const read = async (key: string) => {
    const side = '{ bot { id } owner { name bots { items { withheld } } } }';
    const query = `{ match(id: "${match.id}") { league { joinCode matches { items { id } } } home ${side} away ${side} } }`;
    const { home, away, league: found } = (await api.withKey(key).graphql(query)).match;
    return { league: found, adas: match.home.userId === ada.id ? home : away };
  };
  const linkTo = async (path: string) => (await api.post(`${path}/share`)).token;
  const shown = { joinCode: null, matches: { items: expect.arrayContaining([{ id: match.id }]) } };

  expect(await read(bo.token)).toEqual({
    league: shown,
    adas: { bot: null, owner: { name: 'Ada', bots: { items: [{ withheld: true }] } } },
  });
  expect(await read(await linkTo(league.path))).toEqual({
    league: shown,
    adas: { bot: null, owner: { name: 'Ada', bots: null } },
  });
  expect(await read(await linkTo(`/v1/matches/${match.id}`))).toEqual({
    league: null,
    adas: { bot: null, owner: null },
  });
});

test('a walk counts in the cost of its query, and names a bad argument', async () => {
  const deep =
    '{ bots { items { matches { items { home { bot { matches { nextCursor } } } } } } } }';
  const badCursor = `{ bot(id: "${zap}") { matches(after: "x") { nextCursor } } }`;

  expect((await api.graphqlError(deep)).extensions.code).toBe('QUERY_TOO_COMPLEX');
  expect((await api.graphqlError(badCursor)).extensions.errors).toMatchObject([{ path: 'after' }]);
});

test('a walk counts in the bytes that its query may load', async () => {
  const large = { members: Array(100).fill({ class: 'MAGE', name: 'N'.repeat(100) }) };
  const { id } = await api.post('/v1/teams', rpgTeam('Horde', large));
  const matches = Array(10).fill(rpgMatch({ id }, { id }, { maxActions: 1 }));
  await api.post('/v1/matches/batch?wait=30', { matches });
  const again = (inner: string) => `matches(first: 10) { items { home { team { ${inner} } } } }`;
  const error = await api.graphqlError(
    `{ team(id: "${id}") { ${again(again('matches(first: 10) { nextCursor }'))} } }`,
  );

  expect(error.extensions.code).toBe('TOO_MUCH_DATA');
});
