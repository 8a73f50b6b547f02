import { DEFAULT_WORKSPACE_ID } from '../../src/platform/caller.js';
import type { ApiClient } from '../support/api-client.js';
import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { heldRun } from '../support/following.js';
import { javascript, newLeague } from '../support/leagues.js';
import { receiver } from '../support/operations/receiver.js';
import { DEMO_MATCH, party, rpgTeam } from '../support/rpg-inputs.js';
import { runCommand } from '../support/scrimmage-process.js';
import { storedRows, tablesThatHold } from '../support/stored-rows.js';
import { ON_POSTGRES } from '../support/test-database.js';
import { newUser, type TestUser } from '../support/users.js';
import { ADMIN_KEY, newWorkspace } from '../support/workspaces.js';

const deployment = useDeployment({ ADMIN_KEY, WEBHOOK_ALLOW_LIST: '127.0.0.1' });
const admin = deployment.api.withKey(ADMIN_KEY);

const code = (marker: string) => javascript(`function decide() {} // ${marker}`);
const duel = (home: object, away: object = { random: true }) => ({
  game: { battleBots: { home, away } },
});

/** Stores one of all that a user or a manager can, and gives the id of a bot with a program. */
async function furnish(api: ApiClient, marker: string): Promise<string> {
  const make = async (kind: string, input: object): Promise<string> =>
    (await api.post(`/v1/${kind}`, input)).id;
  const squire = { name: 'Squire', cost: 100, health: 50, strength: 10, abilities: ['STRIKE'] };
  const abilityIds = [
    await make('abilities', {
      name: 'Jab',
      target: 'ENEMY',
      effects: [{ type: 'DAMAGE', amount: 5 }],
    }),
  ];
  const characterId = await make('characters', {
    name: 'Ulf',
    class: await make('character-classes', { ...squire, abilityIds }),
  });
  await make('teams', rpgTeam('Watch', { ...party('FIGHTER'), members: [{ characterId }] }));
  const botId = await make('bots', {
    name: 'Zap',
    chassisId: await make('chassis', { name: 'Tin', health: 3 }),
    weaponId: await make('weapons', { name: 'Zapper', damage: 2 }),
    programId: await make('programs', { name: 'Idle', game: 'battleBots', ...code(marker) }),
  });
  const input = {
    ...duel({ id: botId }, { program: code(`${marker} in place`) }),
    metadata: { a: 1 },
  };
  const { id } = await api.with({ 'idempotency-key': marker }).play(input);
  await api.post(`/v1/matches/${id}/share`);
  await heldRun(api);
  return botId;
}

/** A league in which Zora and two others have played, and have challenged each other. */
async function playLeague(manager: ApiClient) {
  const events = ['league.entry.accepted', 'league.closed', 'league.completed', 'match.completed'];
  await manager.post('/v1/webhooks', { url: receiver.url, events });
  const league = await newLeague(manager);
  const zora = await league.entered('Zora Quill', { program: code('secret of an entry') });
  await manager.patch(`/v1/users/${zora.id}`, { externalId: 'pupil-4711' });
  const [ada, bob] = [await league.entered('Ada'), await league.entered('Bob')];
  await league.settled();
  const challenge = ({ api }: TestUser, { id }: TestUser) =>
    api.post(`${league.path}/challenges?wait=30`, { opponentId: id });
  const challenges = [await challenge(zora, ada), await challenge(ada, zora)];
  return { league, zora, ada, bob, challenges };
}

test('deleting a workspace leaves the database as it was before, row for row', async () => {
  await furnish(admin, 'secret that stays');
  const before = await storedRows(deployment);
  const { id, api, keys } = await newWorkspace(admin);
  const home = await furnish(api, 'secret that stays');
  await api.play(duel({ id: home }, { id: (await api.post('/v1/bots', { name: 'Plain' })).id }));
  const { league, zora } = await playLeague(api);
  await furnish(zora.api, 'secret of a user');
  await api.post(`${league.path}/share`);
  await api.post('/v1/matches/batch?wait=30', { matches: Array<object>(120).fill(DEMO_MATCH) });
  // A placement that is under way, and a study that keeps the workers busy.
  await api.post('/v1/experiments', { ...DEMO_MATCH, trials: 10_000_000 });
  await league.entered('Late');
  const grown = Object.entries(await storedRows(deployment));
  const untouched = grown.filter(([table, rows]) => rows.length === before[table]!.length);
  // A new table fails here until this test fills it. A placement's row may have gone already.
  expect(
    untouched.map(([table]) => table).filter((table) => table !== 'ladder_placements'),
  ).toEqual(['migrations']);

  await admin.delete(`/v1/workspaces/${id}`);

  expect(await storedRows(deployment)).toEqual(before);
  for (const secret of [keys.MANAGE, zora.token])
    expect((await admin.withKey(secret).send('GET', '/v1/games')).status).toBe(401);
  expect((await admin.send('DELETE', `/v1/workspaces/${id}`)).status).toBe(404);
});

test('a command deletes a workspace too, but never the default one', async () => {
  const { id } = await newWorkspace(admin);
  const run = (target: string) =>
    runCommand(['workspaces', 'delete', target], deployment.variables);
  const [deleted, refused] = await Promise.all([run(id), run(DEFAULT_WORKSPACE_ID)]);

  expect(deleted).toMatchObject({ code: 0, stdout: `Deleted the workspace ${id}.\n` });
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('default workspace') });
  expect(await admin.all('/v1/workspaces')).toMatchObject([{ id: DEFAULT_WORKSPACE_ID }]);
});

test("deleting a user removes its things, runs, sources and name, and keeps others' results", async () => {
  const { api } = await newWorkspace(admin);
  const { league, zora, ada, challenges } = await playLeague(api);
  const botId = await furnish(zora.api, 'secret of Zora');
  await zora.api.post('/v1/matches/batch', { matches: Array<object>(120).fill(DEMO_MATCH) });
  await api.post(`${league.path}/close`);
  await league.until({ status: 'COMPLETED' });
  const resultsOf = (lines: any[]) =>
    lines
      .filter(({ user }) => user.id !== zora.id)
      .map(({ user, record, rating }) => ({ user, record, rating }));
  const results = resultsOf(await league.standings());
  const seen = (await ada.api.all('/v1/matches')).map(({ id, result }) => ({ id, result }));

  await api.delete(`/v1/users/${zora.id}`);

  for (const text of ['Zora', 'pupil-4711', 'secret of an entry', botId])
    expect({ [text]: await tablesThatHold(deployment, text) }).toEqual({ [text]: [] });
  // A league's matches, and what was announced of them, still say by an id whose side it was.
  const withId = await tablesThatHold(deployment, zora.id);
  expect(withId.filter((table) => table !== 'webhook_deliveries')).toEqual(['runs']);
  expect(await api.all(`/v1/matches?ownerId=${zora.id}`)).toEqual([]);
  expect(await api.all('/v1/experiments')).toEqual([]);
  expect(resultsOf(await league.standings())).toEqual(results);
  expect(await ada.api.all('/v1/matches')).toMatchObject(seen);
  for (const { id } of challenges)
    expect((await ada.api.post(`/v1/matches/${id}/verify`)).reason).toBe('VERIFIED');
  expect((await zora.api.send('GET', '/v1/me')).status).toBe(401);
  expect((await api.post('/v1/users', { name: 'New', externalId: 'pupil-4711' })).id).not.toBe(
    zora.id,
  );
});

test('nothing that a user submits while it is being deleted outlives it', async () => {
  const { api } = await newWorkspace(admin);
  const user = await (await newLeague(api)).join('Busy');
  const statuses = new Set<number>();
  const keepSending = async (path: string, input: object) => {
    while (!statuses.has(401)) statuses.add((await user.api.send('POST', path, input)).status);
  };
  const sending = [
    keepSending('/v1/matches', DEMO_MATCH),
    keepSending('/v1/matches', DEMO_MATCH),
    keepSending('/v1/bots', { name: 'Zap' }),
  ];
  await eventually(() => expect(statuses).toContain(202));

  await api.delete(`/v1/users/${user.id}`);
  await Promise.all(sending);

  expect(statuses).not.toContain(500);
  expect(await tablesThatHold(deployment, user.id)).toEqual([]);
});

(ON_POSTGRES ? describe : describe.skip)('a request that loses a deadlock', () => {
  /** Holds a row until someone waits for it, and then waits for the workspace that they hold. */
  const crossLocks = (table: string, id: string, workspaceId: string) =>
    deployment.database.sql(`DO $$ BEGIN
      SET LOCAL deadlock_timeout = '20s';
      PERFORM 1 FROM ${table} WHERE id = '${id}' FOR UPDATE;
      WHILE NOT EXISTS (SELECT 1 FROM pg_locks
          WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))) LOOP
        PERFORM pg_sleep(0.01);
      END LOOP;
      UPDATE workspaces SET name = name WHERE id = '${workspaceId}';
    END $$`);
  const HOLDERS = `SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event = 'PgSleep'`;

  it('starts again, and succeeds', async () => {
    const { id: workspaceId, api } = await newWorkspace(admin);
    const [ada, bo] = [await newUser(api, 'Ada'), await newUser(api, 'Bo')];
    const [league, match] = [await newLeague(api), await api.play(DEMO_MATCH)];
    const requests: [table: string, id: string, send: () => Promise<unknown>][] = [
      ['users', ada.id, () => api.post('/v1/users/import', { text: 'name\nAda' })],
      ['users', ada.id, () => api.delete(`/v1/users/${ada.id}`)],
      ['leagues', league.id, () => api.delete(league.path)],
      ['runs', match.id, () => api.delete(`/v1/matches/${match.id}`)],
      ['users', bo.id, () => admin.delete(`/v1/workspaces/${workspaceId}`)],
    ];

    for (const [table, id, send] of requests) {
      const crossed = crossLocks(table, id, workspaceId);
      await eventually(async () => expect(await deployment.database.sql(HOLDERS)).toHaveLength(1));
      await Promise.all([send(), crossed]);
    }

    expect(await tablesThatHold(deployment, workspaceId)).toEqual([]);
  });
});

test('a token is swept away a week after it expired', async () => {
  const [old, recent] = [await newUser(admin), await newUser(admin)];
  for (const [{ id }, days] of [
    [old, 8],
    [recent, 6],
  ] as const) {
    const expiresAt = Date.now() - days * 86_400_000;
    await deployment.database.sql(
      `UPDATE user_tokens SET "expiresAt" = ${expiresAt} WHERE "userId" = '${id}'`,
    );
  }
  // A process sweeps as it starts.
  await deployment.stop('SIGKILL');
  await deployment.start();

  await eventually(async () => expect(await admin.all(`/v1/users/${old.id}/tokens`)).toEqual([]));
  expect(await admin.all(`/v1/users/${recent.id}/tokens`)).toHaveLength(1);
});
