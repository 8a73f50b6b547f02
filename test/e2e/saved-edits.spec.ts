import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const KINDS: [path: string, type: string, input: object][] = [
  ['teams', 'Team', { game: { turboTag: { size: 5 } } }],
  ['bots', 'Bot', {}],
  ['weapons', 'Weapon', {}],
  ['chassis', 'Chassis', {}],
  ['abilities', 'Ability', { target: 'ENEMY', effects: [{ type: 'DAMAGE', amount: 5 }] }],
  ['characters', 'Character', { class: 'MAGE' }],
  ['character-classes', 'CharacterClass', { cost: 100, health: 9, abilities: ['POISON'] }],
];

const updateAsRead = (path: string, { id, updatedAt }: any, changes: object) =>
  api.send('PATCH', `/v1/${path}/${id}?ifUpdatedAt=${updatedAt}`, changes);

describe.each(KINDS)('%s', (path, type, input) => {
  const create = () => api.post(`/v1/${path}`, { name: 'First', ...input });

  test('of many updates of one version, exactly one is saved', async () => {
    const read = await create();
    const answers = await Promise.all(
      Array.from({ length: 8 }, (_, n) => updateAsRead(path, read, { name: `Edit ${n}` })),
    );

    const [saved, ...refused] = answers.sort((one, other) => one.status - other.status);
    expect(refused.map(({ status, body }) => [status, body.code])).toEqual(
      Array(7).fill([409, 'STALE_UPDATE']),
    );
    expect(await api.get(`/v1/${path}/${read.id}`)).toEqual(saved!.body);
    expect((await updateAsRead(path, saved!.body, { name: 'Next' })).status).toBe(200);
  });

  test('GraphQL takes the same condition', async () => {
    const { id, updatedAt } = await create();
    const update = `mutation ($id: ID!, $updatedAt: DateTime) {
      saved: update${type}(id: $id, input: { name: "Second" }, ifUpdatedAt: $updatedAt) { name }
    }`;

    expect(await api.graphql(update, { id, updatedAt })).toEqual({ saved: { name: 'Second' } });
    expect(await api.graphqlError(update, { id, updatedAt })).toMatchObject({
      message: expect.stringContaining('"Second" has been edited'),
      extensions: { code: 'STALE_UPDATE', status: 409 },
    });
    expect(await api.graphql(update, { id })).toEqual({ saved: { name: 'Second' } });
  });
});

describe('updatedAt', () => {
  test.each(['yesterday', '2026-13-01T00:00:00Z', '5', ''])('%j is no time', async (updatedAt) => {
    const { id } = await api.post('/v1/bots', { name: 'Zap' });

    expect((await updateAsRead('bots', { id, updatedAt }, {})).body.errors).toEqual([
      { path: 'ifUpdatedAt', message: expect.stringContaining('Must be a time') },
    ]);
  });

  test("of a bot moves with its part's numbers, and not with its matches", async () => {
    const bot = await api.post('/v1/bots', { name: 'Zap' });
    await api.play({ game: { battleBots: { home: { id: bot.id }, away: { random: true } } } });
    const { body: renamed } = await updateAsRead('bots', bot, { name: 'Zip' });
    expect(renamed.name).toBe('Zip');

    await api.patch(`/v1/weapons/${bot.weapon.id}`, { damage: 3 });
    const undoing = await updateAsRead('bots', renamed, { weapon: { damage: 1 } });
    expect(undoing.body.code).toBe('STALE_UPDATE');
    expect((await api.get(`/v1/bots/${bot.id}`)).weapon.damage).toBe(3);
  });

  test('of a bot moves with an import, unless that changes nothing', async () => {
    const importDamage = (damage: number) =>
      api.post('/v1/entrants/import', { text: `bot,damage\nImported,${damage}` });
    const bot = await api.post('/v1/bots', { name: 'Imported', weapon: { damage: 2 } });
    await importDamage(2);
    const { status, body: read } = await updateAsRead('bots', bot, { color: 'teal' });
    expect(status).toBe(200);

    await importDamage(3);
    expect((await updateAsRead('bots', read, { color: 'gold' })).body.code).toBe('STALE_UPDATE');
  });
});

describe("a bot's own part", () => {
  test('is a copy of the saved one, made once', async () => {
    const weapon = await api.post('/v1/weapons', { name: 'Zap weapon', damage: 3 });
    const chassis = await api.post('/v1/chassis', { name: 'Hull', health: 2 });
    const parts = { weaponId: weapon.id, chassisId: chassis.id };
    const { id } = await api.post('/v1/bots', { name: 'Zap', ...parts });

    const first = await api.patch(`/v1/bots/${id}`, { ownWeapon: true });
    expect(first).toMatchObject({ chassis, weapon: { damage: 3, madeInPlace: true } });
    expect(await api.patch(`/v1/bots/${id}`, { ownWeapon: true, ownChassis: true })).toMatchObject({
      chassis: { health: 2, madeInPlace: true },
      weapon: first.weapon,
    });
    expect(await api.get(`/v1/weapons/${weapon.id}`)).toEqual(weapon);
  });

  test("is never another bot's", async () => {
    const { weapon } = await api.post('/v1/bots', { name: 'Lender', weapon: { range: 4 } });
    const { id } = await api.post('/v1/bots', { name: 'Borrower' });

    const bot = await api.patch(`/v1/bots/${id}`, { weaponId: weapon.id, ownWeapon: true });
    expect(bot.weapon.range).toBe(4);
    expect(bot.weapon.id).not.toBe(weapon.id);
  });
});
