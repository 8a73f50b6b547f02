import { MAX_CHUNK_TICKS } from '../../src/engine/log/chunker.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;

const matchOf = (home: object, away: object, rules: object = { halfSeconds: 60 }) => ({
  seed: 'tag',
  game: { turboTag: { home, away, rules } },
});
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

describe('a full match of five a side', () => {
  let match: any;
  beforeAll(async () => {
    match = await api.play(matchOf({ size: 5 }, { size: 5 }, {}));
  });

  test('itemises its score, and has a box score for each player', () => {
    const { ticks, reason, homeScore, awayScore, statistics } = match.result;
    const { home, away, entrants } = statistics.turboTag;

    expect({ ticks, reason }).toEqual({ ticks: 12_000, reason: 'FULL_TIME' });
    expect([sum(Object.values(home)), sum(Object.values(away))]).toEqual([homeScore, awayScore]);
    expect(entrants).toHaveLength(10);
    expect(sum(entrants.slice(0, 5).map((entrant: any) => entrant.bandsStolen))).toBe(
      home.bandPoints,
    );
  });

  test('takes at most 500 KB, in chunks that cost as little late as early', async () => {
    const chunks = await server.database.sql(
      `SELECT "firstTick", "lastTick", length(frames) AS frames, length(events) AS events
       FROM log_chunks WHERE "runId" = '${match.id}'`,
    );
    const run = await server.database.sql(`SELECT * FROM runs WHERE id = '${match.id}'`);
    const bytes = sum(chunks.map(({ frames, events }) => frames + events));
    expect(bytes + JSON.stringify(run).length).toBeLessThanOrEqual(500_000);

    const [early, late] = [120, 11_640].map((tick) =>
      chunks.filter(({ firstTick, lastTick }) => firstTick <= tick && tick <= lastTick),
    );
    expect([early!.length, late!.length]).toEqual([1, 1]);
    expect(late![0].frames).toBeLessThan(1.25 * early![0].frames);
    for (const { firstTick, lastTick } of chunks) {
      expect(lastTick - firstTick).toBeLessThan(MAX_CHUNK_TICKS);
    }
  });

  test('gives a frame of minute 49 from its own chunk alone', async () => {
    const path = `/v1/matches/${match.id}/frames?fromTick=11640&toTick=11640`;
    await server.database.sql(
      `UPDATE log_chunks SET frames = events
       WHERE "runId" = '${match.id}' AND ("lastTick" < 11640 OR "firstTick" > 11640)`,
    );
    const [{ tick, entities }] = (await api.get(path)).items;

    expect(tick).toBe(11_640);
    expect(entities[0].stats.map(({ name }: any) => name)).toEqual([
      'homeBands',
      'awayBands',
      'ball',
    ]);
    expect(entities.slice(-3)).toMatchObject([
      { id: 'ball', stats: [{ name: 'half', value: 2 }] },
      { id: 'goal-left', side: 'AWAY', x: 0, y: 10 },
      { id: 'goal-right', side: 'HOME', x: 40, y: 10 },
    ]);
  });
});

test('GraphQL plays the same match as REST, with typed events', async () => {
  const players = [{ name: 'Ace', role: 'HUNTER', speed: 8, throwing: 2 }, {}, {}, {}, {}, {}];
  const input = matchOf({ players }, { random: true });
  const overRest = await api.play(input);
  const { submitMatch } = await api.graphql(
    `mutation ($input: MatchInput!) {
      submitMatch(input: $input, waitSeconds: 30) {
        result { logHash }
        events(first: 1000) { items {
          type
          ... on TurboTagTagEvent { tagger band points }
          ... on TurboTagGoalEvent { side points }
          ... on TurboTagBonusEvent { side points }
        } }
      }
    }`,
    { input },
  );

  const { logHash, homeScore, awayScore } = overRest.result;
  expect(submitMatch.result).toEqual({ logHash });
  expect(sum(submitMatch.events.items.map(({ points = 0 }) => points))).toBe(homeScore + awayScore);
  expect(await api.get(`/v1/matches/${overRest.id}/transcript`)).toMatch(/Ace tags [^]*Half time/);
  expect(await api.post(`/v1/matches/${overRest.id}/verify`)).toMatchObject({ verified: true });
});

test('a saved team lists its players, is accepted as shown, and keeps a record', async () => {
  const team = await api.post('/v1/teams', { name: 'Comets', game: { turboTag: { size: 6 } } });
  const blank = { name: null, speed: null, agility: null, throwing: null };
  const roles = ['STRIKER', 'DEFENDER', 'HUNTER', 'KEEPER', 'PLAYMAKER', 'STRIKER'];
  const roster = { players: roles.map((role) => ({ ...blank, role })) };
  expect(team.roster.turboTag).toEqual(roster);
  const copy = await api.post('/v1/teams', { name: 'Copies', game: { turboTag: roster } });
  expect(copy.roster).toEqual(team.roster);

  const { result } = await api.play(matchOf({ id: team.id }, { id: copy.id }));
  expect(result).toEqual((await api.play(matchOf({ size: 6 }, roster))).result);
  expect((await api.get(`/v1/teams/${team.id}`)).record).toMatchObject({
    played: 1,
    won: Number(result.winner === 'HOME'),
    lost: Number(result.winner === 'AWAY'),
  });
});

test('a team of one can be saved, and plays only where the rules allow it', async () => {
  const { id } = await api.post('/v1/teams', { name: 'Solo', game: { turboTag: { size: 1 } } });

  const refused = await api.send('POST', '/v1/matches', matchOf({ id }, { size: 5 }));
  expect(refused.status).toBe(400);
  const match = await api.play(matchOf({ id }, { size: 5 }, { minPlayers: 1, halfSeconds: 10 }));
  expect(match.result.ticks).toBe(80);
});

test.each([
  [{ size: 4 }, 'home', /at least 5/],
  [{ size: 10 }, 'home.size', /1 to 9/],
  [{ size: 5, players: [{}] }, 'home', /exactly one of size and players/],
  [{ players: [{}, {}, {}, {}, { speed: 9 }] }, 'home.players[4]', /make 19/],
  [{ players: [{ agility: 11 }] }, 'home.players[0].agility', /1 to 10/],
  [{ players: [{ role: 'RAIDER' }] }, 'home.players[0].role', /STRIKER/],
])('%j is refused', async (home, path, message) => {
  const { status, body } = await api.send('POST', '/v1/matches', matchOf(home, { size: 5 }));

  expect(status).toBe(400);
  expect(body.errors).toEqual([
    { path: `game.turboTag.${path}`, message: expect.stringMatching(message) },
  ]);
});

test('the catalogue lists the roles and the rules', async () => {
  const { games } = await api.graphql(
    '{ games { items { id roles { name } rules { name default } } } }',
  );
  const { roles, rules } = games.items.find(({ id }: any) => id === 'turboTag');

  expect(roles).toContainEqual({ name: 'HUNTER' });
  expect(rules).toContainEqual({ name: 'retagSeconds', default: 30 });
});
