import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const side = (name: string) => ({ name, random: true });
const duel = (home: string, away: string) => ({
  game: { battleBots: { home: side(home), away: side(away) } },
});
const find = (kind: string, text: string, more = '') =>
  api.all(`/v1/${kind}?nameContains=${encodeURIComponent(text)}${more}`);

beforeAll(async () => {
  await api.play(duel('Night Owls', 'Ärzte'));
  await api.play({ ...duel('100% Steel!', 'OWLS'), metadata: { cup: 1 } });
  await api.play(duel("O'Hara_2", 'Back\\slash'));
});

test.each([
  ['owls', ['100% Steel!', 'Night Owls']],
  [' ght ow ', ['Night Owls']],
  ['A\u0308RZ', ['Night Owls']],
  ['%', ['100% Steel!']],
  ['!', ['100% Steel!']],
  ['_', ["O'Hara_2"]],
  ["'", ["O'Hara_2"]],
  ['\\', ["O'Hara_2"]],
  ['owlsärzte', []],
  ['owls ärzte', []],
])('%j finds the matches of %j, a page at a time and in both APIs', async (text, homes) => {
  const { matches } = await api.graphql(
    'query ($text: String) { matches(nameContains: $text) { items { home { name } } } }',
    { text },
  );

  for (const items of [await find('matches', text, '&first=1'), matches.items]) {
    expect(items.map(({ home }: any) => home.name)).toEqual(homes);
  }
});

test('it narrows the other filters', async () => {
  expect(await find('matches', 'owls', '&metadata[cup]=1')).toHaveLength(1);
  expect(await find('matches', 'owls', '&game=rpg')).toEqual([]);
});

test('it finds an experiment, a tournament and its matches', async () => {
  await api.post('/v1/experiments?wait=30', { ...duel('Wasp', 'Moth'), trials: 2 });
  const { id } = await api.post('/v1/tournaments?wait=30', {
    ...{ name: 'Spring Cup', format: 'ROUND_ROBIN', matchesPerPairing: 1 },
    game: { battleBots: { entrants: ['Ant', 'Bee', 'Cricket'].map(side) } },
  });

  expect(await find('experiments', 'moth')).toHaveLength(1);
  expect(await find('tournaments', 'spring')).toMatchObject([{ id }]);
  expect(await find('matches', 'bee')).toMatchObject([{ parentId: id }, { parentId: id }]);
});

test.each(['', 'x'.repeat(101), 'a\0'])('%j is refused', async (text) => {
  const { body } = await api.send('GET', `/v1/matches?nameContains=${encodeURIComponent(text)}`);

  expect(body.errors).toMatchObject([{ path: 'nameContains' }]);
});
