import { parse } from 'csv-parse/sync';
import { party } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { completed, runToEnd } from '../support/split-runs.js';
import { WebhookReceiver } from '../support/webhook-receiver.js';

const server = useSharedServer();
const { api } = server;

const drawn = (size: number) => Array<object>(size).fill({ random: true });
const cup = (entrants: object[], extra: object = {}, game = 'rpg') => ({
  ...{ format: 'ROUND_ROBIN', game: { [game]: { entrants } }, ...extra },
});
const run = (input: object) => runToEnd(server, 'tournaments', input);

test.each(['rpg', 'battleBots', 'captureTheFlag', 'turboTag'])(
  'a bracket of %s has a bye, and pairings that lead to real matches',
  async (game) => {
    const input = cup(drawn(3), { format: 'SINGLE_ELIMINATION', seeding: 'RANDOM' }, game);
    const { id, bracket, result } = await run(input);
    const [final] = bracket[1].pairings;
    const matches = await api.all(`/v1/matches?parentId=${id}&metadata[pairing]=${final.number}`);
    const winners = matches.map((match) => match[match.result.winner?.toLowerCase()]?.name);

    expect(bracket[0].pairings[0]).toMatchObject({ decidedBy: 'BYE', winner: { seeding: 1 } });
    expect(result.winner).toEqual(final.winner);
    expect(matches.map(({ home }) => home.name)).toEqual([1, 0].map((n) => matches[n].away.name));
    expect(winners.filter((name) => name === final.first.entrant.name)).toHaveLength(
      final.first.wins,
    );
    expect((await api.post(`/v1/matches/${matches[0].id}/verify`)).verified).toBe(true);
  },
);

test('a round robin reads alike on both APIs, and exports names as text', async () => {
  const entrants = [{ random: true, name: '=1+1, "Reds"' }, ...drawn(2)];
  const { submitTournament: shown } = await api.graphql(
    `mutation ($input: TournamentInput!) { submitTournament(input: $input, waitSeconds: 30) {
      id standingsFile resultsFile standings { played } pairings(round: 2) { items { number } } } }`,
    { input: cup(entrants, { name: 'Spring Cup', matchesPerPairing: 3 }) },
  );
  const path = `/v1/tournaments/${shown.id}`;
  const standings = await api.send('GET', `${path}/standings/file`);

  expect(shown.standings).toEqual(Array(3).fill({ played: 6 }));
  expect(shown.pairings.items).toEqual([{ number: 2 }]);
  expect(await api.all(`${path}/pairings?first=2`)).toHaveLength(3);
  expect(standings.headers.get('content-disposition')).toContain('Spring-Cup-standings.csv');
  expect(standings.body).toBe(shown.standingsFile);
  expect(await api.get(`${path}/results/file`)).toBe(shown.resultsFile);
  expect(shown.resultsFile.trim().split('\r\n')).toHaveLength(1 + 9);
  for (const sheet of [shown.standingsFile, shown.resultsFile])
    expect(sheet).toContain(`"'=1+1, ""Reds"""`);
});

test('its files open in Excel, and name each winner', async () => {
  const { id } = await run(cup(['Łucja', 'Zoë'].map((name) => ({ name, ...party('FIGHTER') }))));
  const { tournament } = await api.graphql(
    `{ tournament(id: "${id}") { standingsFile resultsFile } }`,
  );
  const results: any[] = parse(tournament.resultsFile, { columns: true, bom: true });

  expect([tournament.standingsFile[0], tournament.resultsFile[0]]).toEqual(['\ufeff', '\ufeff']);
  expect(results.map(({ winnerName }) => winnerName).sort()).toEqual(['Zoë', 'Łucja']);
  for (const row of results) expect(row.winnerName).toBe(row[row.winner.toLowerCase()]);
});

test.each([
  [cup([party('MAGE'), party('MAGE'), party('MAGE', 'MAGE')]), 'game.rpg.entrants[2]'],
  [cup([{ size: 6 }, { size: 1 }], {}, 'turboTag'), 'game.turboTag.entrants[1]'],
  [cup(drawn(1)), 'game.rpg.entrants'],
  [cup(drawn(65)), 'game.rpg.entrants'],
  [cup(drawn(64), { matchesPerPairing: 5 }), 'matchesPerPairing'],
])('bad input %# is refused at its field', async (input, path) => {
  const { status, body } = await api.send('POST', '/v1/tournaments', input);
  expect([status, body.errors.length]).toEqual([400, 1]);
  expect(body.errors[0].path.slice(0, path.length)).toBe(path);
});

test('a link reads the tournament and its matches, which cannot be steered alone', async () => {
  const [{ id }, other] = [await run(cup(drawn(2))), await run(cup(drawn(2)))];
  const link = api.withKey((await api.post(`/v1/tournaments/${id}/share`)).token);
  const matches = await link.all('/v1/matches');
  const match = `/v1/matches/${matches[0].id}`;

  expect(matches).toMatchObject([{ parentId: id }, { parentId: id }]);
  await link.get(`${match}/frames`);
  await link.get(`/v1/tournaments/${id}/results/file`);
  expect(await link.all(`/v1/matches?parentId=${other.id}`)).toEqual([]);
  expect((await link.send('GET', `/v1/tournaments/${other.id}/pairings`)).status).toBe(404);
  expect((await link.send('GET', '/v1/leaderboards/rpg')).status).toBe(403);
  expect((await api.send('POST', `${match}/cancel`)).body.code).toBe('IN_USE');
  expect((await api.send('DELETE', match)).body.code).toBe('IN_USE');

  await api.delete(`/v1/tournaments/${id}`);
  expect((await api.send('GET', match)).status).toBe(404);
});

test('a match that fails fails its tournament, and a retry goes on from there', async () => {
  const input = cup(drawn(8), { seed: 'f', matchesPerPairing: 8 });
  const { id } = await api.post('/v1/tournaments', input);
  const path = `/v1/tournaments/${id}`;
  const setVersion = (change: string, status: string) =>
    server.database.sql(
      `UPDATE runs SET "rulesVersion" = ${change} WHERE "parentId" = '${id}' AND status ${status}`,
    );
  const { rulesVersion } = await api.post(`${path}/pause`);
  while (!(await api.all(`/v1/matches?parentId=${id}&status=PAUSED`)).length) {
    await api.post(`${path}/resume`);
    await api.post(`${path}/pause`);
  }
  expect(await api.get(path)).toMatchObject({ result: null, standings: { length: 8 } });
  await setVersion('999', `= 'PAUSED'`);
  await api.post(`${path}/resume`);

  expect(await api.get(`${path}?wait=30`)).toMatchObject({
    status: 'FAILED',
    result: null,
    error: { code: 'RULES_VERSION_UNAVAILABLE' },
  });
  await setVersion(String(rulesVersion), `<> 'COMPLETED'`);
  await api.post(`${path}/retry`);
  expect((await completed(server, path)).result).toEqual((await run(input)).result);
});

test('webhooks tell of each match, and of the result without the bracket', async () => {
  const receiver = await WebhookReceiver.start();
  const events = ['match.completed', 'tournament.completed'];
  const webhook = await api.post('/v1/webhooks', { url: receiver.url, events });
  const { result } = await run(cup(drawn(2), { format: 'SINGLE_ELIMINATION' }));
  const sent = (await receiver.received(3)).map(({ event }) => event);
  await api.delete(`/v1/webhooks/${webhook.id}`);
  await receiver.close();
  const { data } = sent.find(({ type }) => type === 'tournament.completed')!;

  expect(data.result).toEqual(result);
  expect(data).not.toHaveProperty('bracket');
});
