import { parse } from 'csv-parse/sync';
import { findGame } from '../../src/games/registry.js';
import { Deployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { restoreDatabase } from '../support/released-database.js';
import { RELEASES } from '../support/releases.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { newUser } from '../support/users.js';

const rowsOf = (sheet: string): object[] => parse(sheet, { columns: true, bom: true });
const hasRulesOf = ({ game, rulesVersion }: any) => findGame(game)!.rulesVersion === rulesVersion;

// toMatchObject throughout, because a later release may add fields and columns.
describe.each(RELEASES)('the database of $version', (release) => {
  const deployment = new Deployment();
  const { api } = deployment;
  const { origin, answers, matches, paused, key, link, leagues, leagueAnswers } =
    release.json('contents.json');

  beforeAll(async () => {
    deployment.database = await restoreDatabase(release);
    await deployment.start({ PUBLIC_URL: origin });
  });
  afterAll(() => deployment.dispose());

  test('everything in it reads as it did', async () => {
    for (const [path, answer] of Object.entries<object>(answers)) {
      expect({ [path]: await api.get(path) }).toMatchObject({ [path]: answer });
    }
  });

  test.each(release.games)('its match of %s has its whole log', async (game) => {
    const { formatVersion, ...replay } = release.json(`replays/${game}.json`);
    const path = `/v1/matches/${matches[game]}`;

    expect(await api.get(`${path}/replay`)).toMatchObject(replay);
    expect((await api.post(`${path}/verify`)).reason).toBe(
      hasRulesOf(replay) ? 'VERIFIED' : 'RULES_VERSION_UNAVAILABLE',
    );
  });

  test.each(['matches', 'experiments'])('its %s are found by name', async (kind) => {
    const runs = await api.all(`/v1/${kind}`);
    expect(runs).not.toEqual([]);

    for (const run of runs) {
      const found = await api.all(`/v1/${kind}?nameContains=${encodeURIComponent(run.away.name)}`);
      expect(found).toContainEqual(run);
    }
  });

  test('its key and its link work, and reach no further than they did', async () => {
    const idsSeenBy = async (secret: string) =>
      (await api.withKey(secret).all('/v1/matches')).map(({ id }) => id);

    expect(await idsSeenBy(key.secret)).toEqual([key.matchId]);
    expect(await idsSeenBy(link.token)).toEqual([link.matchId]);
  });

  test('nothing in it has an owner, so a new user can play its things but sees none of its runs', async () => {
    const user = await newUser(api);
    for (const kind of ['teams', 'characters', 'character-classes', 'bots', 'weapons', 'chassis']) {
      const things = await api.all(`/v1/${kind}`);

      expect(things).not.toEqual([]);
      for (const thing of things) expect(thing).toMatchObject({ ownerId: null, metadata: null });
      expect(await user.api.all(`/v1/${kind}`)).toEqual(things);
    }
    for (const kind of ['matches', 'experiments', 'searches', 'tournaments']) {
      for (const run of await api.all(`/v1/${kind}`))
        expect(run).toMatchObject({ ownerId: null, leagueId: null });
      expect(await user.api.all(`/v1/${kind}`)).toEqual([]);
    }
    const [{ id }] = await api.all('/v1/bots');
    await user.api.play({ game: { battleBots: { home: { id }, away: { random: true } } } });
    expect((await user.api.send('PATCH', `/v1/bots/${id}`, { name: 'Mine' })).status).toBe(403);
  });

  test('its SUBMIT key still submits, steers and shares, and keys of its scopes use its things', async () => {
    const browser = api.withKey(key.secret);
    const { id: runId } = await browser.play(DEMO_MATCH);
    await browser.post(`/v1/matches/${runId}/share`);
    await browser.delete(`/v1/matches/${key.matchId}/share`);
    expect((await browser.send('POST', `/v1/matches/${runId}/cancel`)).body.code).toBe(
      'WRONG_STATUS',
    );

    const keyWith = async (scope: string) =>
      api.withKey((await api.post('/v1/keys', { scopes: [scope] })).secret);
    const [bot, rival] = await api.all('/v1/bots');
    const duel = { game: { battleBots: { home: { id: bot.id }, away: { id: rival.id } } } };
    await (await keyWith('SUBMIT')).play(duel);
    const { record } = await (await keyWith('READ')).get(`/v1/bots/${bot.id}`);
    expect(record.played).toBe(bot.record.played + 1);
    await (await keyWith('MANAGE')).patch(`/v1/bots/${bot.id}`, { name: 'Renamed' });
  });

  test.each(release.games)('its team file of %s imports whole', async (game) => {
    const { id: workspaceId } = await api.post('/v1/workspaces', { name: game });
    const { secret } = await api.post('/v1/keys', { workspaceId, scopes: ['MANAGE'] });
    const newcomer = api.withKey(secret);
    const text = release.text(`teams/${game}.csv`);

    await newcomer.post('/v1/entrants/import', { text });

    const exported = await newcomer.get(`/v1/entrants/export?game=${game}`);
    expect(rowsOf(exported)).toMatchObject(rowsOf(text));
  });

  if (leagues) {
    test('its teacher, student and link read their league as they did', async () => {
      for (const { token, route, answer } of leagueAnswers) {
        expect({ [route]: await api.withKey(token).get(route) }).toMatchObject({ [route]: answer });
      }
    });

    test('its unsettled ladder plays the matches that it owed', async () => {
      const student = api.withKey(leagues.tokens.student);
      const path = `/v1/leagues/${leagues.openId}`;
      await eventually(async () => expect((await student.get(path)).pendingMatches).toBe(0));

      const playedIn = async (id: string) =>
        (await student.all(`/v1/leagues/${id}/standings`)).map(({ record }) => record.played);
      expect(await playedIn(leagues.openId)).toEqual(await playedIn(leagues.overId));
    });
  }

  test('its paused run goes on to the result that it would have had', async () => {
    const path = `/v1/experiments/${paused.id}`;
    const ending = hasRulesOf(await api.post(`${path}/resume`))
      ? { status: 'COMPLETED', result: paused.result }
      : { status: 'FAILED', error: { code: 'RULES_VERSION_UNAVAILABLE' } };

    await eventually(async () => expect(await api.get(`${path}?wait=10`)).toMatchObject(ending));
  });
});
