import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const validate = (game: string, entrant: object): Promise<any> =>
  api.post('/v1/entrants/validate', { game: { [game]: { entrant } } });

async function attributesOf(game: string): Promise<any[]> {
  return (await api.all('/v1/games')).find(({ id }) => id === game).attributes;
}

test("the catalogue gives a bot's numbers with their parts and prices", async () => {
  const rows = (await attributesOf('battleBots')).map((one) =>
    ['part', 'name', 'default', 'min', 'max', 'step', 'pointsPerStep'].map((key) => one[key]),
  );

  expect(rows).toEqual([
    ['chassis', 'health', 1, 1, 100, 1, 1],
    ['chassis', 'radius', 0.5, 0.25, 1, null, 0],
    ['weapon', 'damage', 1, 1, 100, 1, 1],
    ['weapon', 'range', 1, 1, 100, 1, 1],
    ['weapon', 'accuracyPercent', 20, 20, 100, 10, 1],
    ['weapon', 'rechargeSeconds', 1, 1, 9, 1, -1],
  ]);
});

test("the catalogue's defaults are those that a Turbo Tag player gets", async () => {
  const attributes = await attributesOf('turboTag');
  const { entrant } = await validate('turboTag', { size: 5 });

  expect(entrant.players[0]).toEqual({
    name: null,
    role: 'STRIKER',
    ...Object.fromEntries(attributes.map((one) => [one.name, one.default])),
  });
});

test.each([
  ['battleBots', { weapon: { damage: 3 } }],
  ['rpg', { members: [{ class: 'mage', name: 'Merlin', row: 'BACK' }, { class: 'FIGHTER' }] }],
  ['captureTheFlag', { size: 7 }],
  ['turboTag', { size: 6 }],
])('a side of %s that a check spells out plays the same match', async (game, given) => {
  const { entrant } = await validate(game, given);
  const hashWith = async (home: object): Promise<string> =>
    (await api.play({ seed: 'same', game: { [game]: { home, away: { random: true } } } })).result
      .logHash;

  expect(entrant).not.toEqual(given);
  expect(await hashWith(entrant)).toBe(await hashWith(given));
});

test('a side that cannot be read is not spelt out', async () => {
  expect(await validate('rpg', { members: [{ class: 'WIZARD' }] })).toMatchObject({
    valid: false,
    entrant: null,
  });
});
