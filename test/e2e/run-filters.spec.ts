import { party, rpgMatch } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { newUser, type TestUser } from '../support/users.js';

const { api } = useSharedServer('keyed');
const MATCH = { ...rpgMatch(party('MAGE'), party('MAGE')), metadata: { lesson: 1 } };
let ada: TestUser;
let bo: TestUser;
let runs: any[];

beforeAll(async () => {
  [ada, bo] = [await newUser(api), await newUser(api, 'Bo')];
  runs = [];
  for (const caller of [ada.api, bo.api, ada.api, api]) runs.push(await caller.play(MATCH));
});

const placesIn = async (query: string, caller = api) =>
  (await caller.all(`/v1/matches?first=1&${query}`)).map(({ id }) =>
    runs.findIndex((run) => run.id === id),
  );

test('ownerId narrows what the caller may see, and never widens it', async () => {
  expect(await placesIn(`ownerId=${ada.id}`)).toEqual([2, 0]);
  expect(await placesIn(`ownerId=${ada.id}`, ada.api)).toEqual([2, 0]);
  expect(await placesIn(`ownerId=${ada.id}`, bo.api)).toEqual([]);
  expect(await placesIn('ownerId=nobody')).toEqual([]);
});

test.each(['', '&metadata[lesson]=1'])('the times leave out their own instant%s', async (more) => {
  const [first, , third] = runs.map(({ createdAt }) => createdAt);

  expect(await placesIn(`createdAfter=${first}${more}`)).toEqual([3, 2, 1]);
  expect(await placesIn(`createdBefore=${third}${more}`)).toEqual([1, 0]);
  expect(await placesIn(`createdAfter=${first}&createdBefore=${third}${more}`)).toEqual([1]);
});

test('any time that can be written is taken, in both APIs', async () => {
  const [ancient, distant] = ['0001-01-01T00:00:00Z', '9999-12-31T23:59:59Z'];
  const { matches } = await api.graphql(
    `{ matches(createdAfter: "${ancient}", createdBefore: "${distant}") { items { id } } }`,
  );

  expect(matches.items).toHaveLength(runs.length);
  expect(await placesIn(`createdBefore=${ancient}`)).toEqual([]);
  expect((await api.send('GET', '/v1/matches?createdAfter=today')).body.errors).toMatchObject([
    { path: 'createdAfter' },
  ]);
});
