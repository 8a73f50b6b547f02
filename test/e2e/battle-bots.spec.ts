import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const LASER = { name: 'Laser1', damage: 5, range: 1, rechargeSeconds: 5 };
const SNIPER = { weapon: { range: 3, accuracyPercent: 60 } };
const TARGET = { tactic: 'HOLD' };

const duel = (home: object, away: object, rules?: object) => ({
  seed: 'duel',
  game: { battleBots: { home, away, rules } },
});
const statusOf = async (path: string) => (await api.send('GET', path)).status;
const partCounts = async () => [
  (await api.all('/v1/chassis')).length,
  (await api.all('/v1/weapons')).length,
];

async function faultsOf(method: string, path: string, input: object) {
  const { status, body } = await api.send(method, path, input);
  expect(status).toBe(400);
  return body.errors;
}

describe('a duel', () => {
  test('is the same through both APIs, with typed events, frames and a transcript', async () => {
    const input = duel({ name: 'Zap', ...SNIPER }, { name: 'Tin', ...TARGET });
    const { id, result } = await api.play(input);
    const { submitMatch } = await api.graphql(
      `mutation ($input: MatchInput!) { submitMatch(input: $input, waitSeconds: 30) {
        result { logHash }
        events { items { type ... on BattleBotsShotEvent { shooter target hit damage } } }
      } }`,
      { input },
    );
    const frames = await api.all(`/v1/matches/${id}/frames`);

    expect(result).toMatchObject({
      winner: 'HOME',
      reason: 'DESTROYED',
      homeScore: 1,
      awayScore: 0,
    });
    expect(submitMatch.result.logHash).toBe(result.logHash);
    expect(submitMatch.events.items).toContainEqual({
      type: 'SHOT',
      shooter: 'home-0',
      target: 'away-0',
      hit: true,
      damage: 1,
    });
    expect(frames).toHaveLength(result.ticks + 1);
    expect(await api.get(`/v1/matches/${id}/transcript`)).toContain('KABOOOM! Tin blows up.');
    expect(await api.post(`/v1/matches/${id}/verify`)).toMatchObject({ verified: true });
  });

  test('takes random bots, which spend every point and can be sent back', async () => {
    const { entrant, points } = await api.post('/v1/entrants/random', { game: { battleBots: {} } });

    expect(points).toBe(6);
    expect((await api.play(duel(entrant, { random: true }))).result.winner).not.toBeNull();
  });

  test('itemises the points of a bot over the budget, which the rules can raise', async () => {
    const entrant = { chassis: { health: 8 }, weapon: { damage: 2, rechargeSeconds: 2 } };
    const message =
      'A bot may spend at most 6 points. This one spends 7 points: health 8 costs 7, damage 2 costs 1, ' +
      'range 1 costs 0, accuracy 20% costs 0, recharge 2 s gives back 1.';
    const validate = (rules?: object) =>
      api.post('/v1/entrants/validate', { game: { battleBots: { entrant, rules } } });

    expect(await faultsOf('POST', '/v1/matches', duel(entrant, TARGET))).toEqual([
      { path: 'game.battleBots.home', message },
    ]);
    expect(await faultsOf('POST', '/v1/bots', { name: 'Big', ...entrant })).toEqual([
      { path: '', message },
    ]);
    expect(await validate()).toMatchObject({ valid: false, points: 7, faults: [{ message }] });
    expect(await validate({ maxPoints: 7 })).toMatchObject({ valid: true, points: 7 });
  });

  test('refuses a start distance that the arena has no room for', async () => {
    const faults = await faultsOf(
      'POST',
      '/v1/matches',
      duel(TARGET, TARGET, { startDistance: 28.5 }),
    );

    expect(faults).toEqual([
      {
        path: 'game.battleBots.rules.startDistance',
        message: expect.stringContaining('at most 28 apart'),
      },
    ]);
  });

  test.each([
    ['home.chassis.health', { chassis: { health: 0 } }],
    ['home.chassis.health', { chassis: { health: 1.5 } }],
    ['home.chassis.radius', { chassis: { radius: 0.2 } }],
    ['home.chassis.radius', { chassis: { radius: 1.1 } }],
    ['home.chassis.armour', { chassis: { armour: 1 } }],
    ['home.weapon.damage', { weapon: { damage: 0 } }],
    ['home.weapon.range', { weapon: { range: 0 } }],
    ['home.weapon.accuracyPercent', { weapon: { accuracyPercent: 25 } }],
    ['home.weapon.accuracyPercent', { weapon: { accuracyPercent: 20.5 } }],
    ['home.weapon.accuracyPercent', { weapon: { accuracyPercent: 10 } }],
    ['home.weapon.accuracyPercent', { weapon: { accuracyPercent: 110, rechargeSeconds: 9 } }],
    ['home.weapon.rechargeSeconds', { weapon: { rechargeSeconds: 0 } }],
    ['home.weapon.rechargeSeconds', { weapon: { rechargeSeconds: 10 } }],
    ['home.tactic', { tactic: 'FLEE' }],
    ['home.weaponId', { weaponId: 'none' }],
    ['home.chassisId', { chassis: {}, chassisId: 'both' }],
    ['home.id', { id: 'none' }],
  ])('refuses a bad %s: %j', async (path, home) => {
    const faults = await faultsOf('POST', '/v1/matches', duel(home, TARGET));

    expect(faults).toMatchObject([{ path: `game.battleBots.${path}` }]);
  });
});

describe('saved bots', () => {
  test('have the default parts, and count victories and defeats', async () => {
    const winner = await api.post('/v1/bots', { name: 'Zap', ...SNIPER });
    const { createBot: loser } = await api.graphql(
      `mutation { createBot(input: { name: "Tin", tactic: "HOLD" }) { id } }`,
    );
    await api.play(duel({ id: winner.id }, { id: loser.id }));
    const { bot } = await api.graphql(`{ bot(id: "${loser.id}") { points victories defeats
      chassis { name health radius } weapon { damage range accuracyPercent rechargeSeconds } } }`);

    expect(await api.get(`/v1/bots/${winner.id}`)).toMatchObject({
      tactic: 'CHARGE',
      points: 6,
      victories: 1,
      defeats: 0,
      record: { played: 1, won: 1 },
    });
    expect(bot).toEqual({
      points: 0,
      victories: 0,
      defeats: 1,
      chassis: { name: 'Tin chassis', health: 1, radius: 0.5 },
      weapon: { damage: 1, range: 1, accuracyPercent: 20, rechargeSeconds: 1 },
    });
  });

  test('share a part, which cannot be deleted or made too dear for them', async () => {
    const { id: weaponId } = await api.post('/v1/weapons', LASER);
    const path = `/v1/weapons/${weaponId}`;
    await api.post('/v1/bots', { name: 'Light', weaponId });
    await api.post('/v1/bots', { name: 'Heavy', weaponId, chassis: { health: 6 } });

    expect(await faultsOf('PATCH', path, { damage: 7 })).toMatchObject([
      { message: expect.stringMatching(/"Heavy".*7 points: health 6 costs 5/) },
    ]);
    expect(await faultsOf('PATCH', path, { damage: 12 })).toHaveLength(2);
    expect((await api.send('DELETE', path)).body).toMatchObject({ code: 'IN_USE' });
    await api.patch(path, { range: 2 });
    expect(await api.all(`/v1/bots?weaponId=${weaponId}`)).toMatchObject([
      { name: 'Heavy', points: 6, weapon: { ...LASER, range: 2 } },
      { name: 'Light', points: 1, weapon: { ...LASER, range: 2 } },
    ]);
  });

  test('are named when a change to their chassis is refused in GraphQL', async () => {
    const { createChassis: made } = await api.graphql(
      `mutation { createChassis(input: { name: "Hull" }) { id } }`,
    );
    await api.post('/v1/bots', { name: 'Zap', chassisId: made.id, ...SNIPER });
    const error = await api.graphqlError(
      `mutation { updateChassis(id: "${made.id}", input: { health: 2 }) { id } }`,
    );

    expect(error.message).toContain('"Zap"');
    expect(await api.graphql(`{ chassisList(name: "Hull") { items { health } } }`)).toEqual({
      chassisList: { items: [{ health: 1 }] },
    });
  });

  test('copy a shared part that is changed in place', async () => {
    const first = await api.post('/v1/bots', { name: 'First', weapon: LASER });
    const second = await api.post('/v1/bots', { name: 'Second', weaponId: first.weapon.id });
    const same = await api.patch(`/v1/bots/${second.id}`, { weapon: LASER });
    const changed = await api.patch(`/v1/bots/${second.id}`, { weapon: { range: 3 } });

    expect(same.weapon).toEqual(first.weapon);
    expect(changed.weapon).toMatchObject({ ...LASER, name: 'Second weapon', range: 3 });
    expect(await api.get(`/v1/bots/${first.id}`)).toEqual(first);
  });

  test('leave no part of their own behind', async () => {
    const laser = await api.post('/v1/weapons', LASER);
    const before = await partCounts();
    const bot = await api.post('/v1/bots', { name: 'Zap' });
    const path = `/v1/bots/${bot.id}`;

    expect((await api.patch(path, { chassis: { health: 3 } })).chassis).toMatchObject({
      id: bot.chassis.id,
      health: 3,
    });
    await faultsOf('PATCH', path, { weapon: { damage: 6 } });
    await faultsOf('POST', '/v1/bots', { name: 'Big', chassis: { health: 8 } });
    await api.patch(path, { weaponId: laser.id });
    expect(await statusOf(`/v1/weapons/${bot.weapon.id}`)).toBe(404);
    await api.patch(path, { weapon: { range: 2 } });
    await api.delete(path);
    expect(await partCounts()).toEqual(before);
    expect(await api.get(`/v1/weapons/${laser.id}`)).toEqual(laser);
  });

  test('leave a part behind once it was edited directly', async () => {
    const { id, weapon, chassis } = await api.post('/v1/bots', { name: 'Zap' });
    await api.patch(`/v1/weapons/${weapon.id}`, { name: 'Keeper' });
    await api.delete(`/v1/bots/${id}`);

    expect(await statusOf(`/v1/weapons/${weapon.id}`)).toBe(200);
    expect(await statusOf(`/v1/chassis/${chassis.id}`)).toBe(404);
  });

  test('stay legal when both of their parts are changed at once', async () => {
    const { id, weapon, chassis } = await api.post('/v1/bots', { name: 'Zap' });
    const answers = await Promise.all([
      api.send('PATCH', `/v1/weapons/${weapon.id}`, { damage: 5 }),
      api.send('PATCH', `/v1/chassis/${chassis.id}`, { health: 5 }),
    ]);

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect((await api.get(`/v1/bots/${id}`)).points).toBe(4);
  });
});
