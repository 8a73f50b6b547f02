import { eventually } from '../support/eventually.js';
import {
  LadderLeague,
  MATCHES_PER_MEETING,
  recordIn,
  STRONG_BOT,
  WEAK_BOT,
} from '../support/ladder-league.js';
import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { duel, javascript } from '../support/program-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { subscribe } from '../support/webhook-subscriptions.js';

const server = useSharedServer();
const { api, database } = server;
const planted = new PlantedRuns(server);

// The first plays a match to copy, which needs a free thread.
beforeAll(() => planted.plant(NOT_DUE));

const playedBy = (standings: any[]) => standings.map(({ record }) => record.played);

async function leagueOf(...entrants: object[]) {
  const league = await LadderLeague.open(api);
  const entryIds = await Promise.all(entrants.map((one, label) => league.enter(label, one)));
  return { league, entryIds, standings: await league.settled() };
}

/** Two endless matches take both threads, so no match ends. Four also keep any run from starting. */
async function whileBusy(endless: 2 | 4, work: () => Promise<void>): Promise<void> {
  // A second attempt is never part of a handful, which would take only one job.
  const ids = await Promise.all(
    Array.from({ length: endless }, () => planted.startEndless({ attempt: 2 })),
  );
  try {
    await work();
  } finally {
    for (const id of ids) await api.delete(`/v1/matches/${id}`);
  }
}

async function expectRecordsToAgreeWithLists(league: LadderLeague, standings: any[]) {
  const member = await league.as(0);
  for (const { entryId, record } of standings) {
    const matches = await member.all(`/v1/matches?first=100&entryId=${entryId}`);
    expect(recordIn(matches, entryId)).toEqual(record);
  }
}

test('entries that arrive together meet once, from both sides, on seeds of their own', async () => {
  const { league, standings } = await leagueOf(...Array<object>(6).fill(STRONG_BOT));

  const matches = await league.matches();
  const fixtures = matches.map(({ home, away }) => `${home.entryId} ${away.entryId}`);
  expect(new Set(fixtures).size).toBe(6 * 5);
  expect(matches).toHaveLength(15 * MATCHES_PER_MEETING);
  expect(new Set(matches.map(({ seed }) => seed)).size).toBe(matches.length);
  expect(playedBy(standings)).toEqual(Array(6).fill(5 * MATCHES_PER_MEETING));
  await expectRecordsToAgreeWithLists(league, standings);
  for (const { rank, rating, record } of standings) {
    // After a round robin, the ratings are in the order of the wins.
    expect(rank).toBe(1 + standings.filter((other) => other.record.won > record.won).length);
    expect(rating.low).toBeLessThan(rating.estimate);
    expect(rating.high).toBeGreaterThan(rating.estimate);
  }
});

test("a ladder's matches count for nothing else, tell no webhook, and cannot be steered", async () => {
  const { deliveries } = await subscribe(api);
  const bots = [];
  for (const name of ['Zip', 'Zap']) bots.push(await api.post('/v1/bots', { name }));
  const { league } = await leagueOf(...bots.map(({ id }) => ({ id })));

  const [match] = await league.matches();
  expect(match).toMatchObject({ leagueId: league.id, ownerId: null, rated: false });
  expect([match.home.userId, match.away.userId].sort()).toEqual(
    [await league.userId(0), await league.userId(1)].sort(),
  );
  expect((await api.get(`/v1/bots/${bots[0].id}`)).record.played).toBe(0);
  expect(await api.all('/v1/leaderboards/battleBots')).toEqual([]);
  const member = await league.as(0);
  expect((await member.send('DELETE', `/v1/matches/${match.id}`)).status).toBe(403);
  expect((await api.send('DELETE', `/v1/matches/${match.id}`)).status).toBe(409);
  const placement = await api.graphqlError('query ($id: ID!) { run(id: $id) { id } }', {
    id: match.parentId,
  });
  expect(placement.extensions.code).toBe('NOT_FOUND');
  const { id } = await api.play(duel({}));
  expect((await deliveries()).map(({ runId }) => runId)).toEqual([id]);
});

test("entering again and again leaves one meeting in each other's record", async () => {
  const { league, entryIds } = await leagueOf(STRONG_BOT, STRONG_BOT, WEAK_BOT);

  for (let times = 0; times < 3; times++) {
    await league.enter(2, WEAK_BOT);
    await league.settled();
  }

  const standings = await league.settled();
  expect(playedBy(standings)).toEqual(Array(3).fill(2 * MATCHES_PER_MEETING));
  await expectRecordsToAgreeWithLists(league, standings);
  expect(await league.matches(`entryId=${entryIds[2]}`)).toHaveLength(2 * MATCHES_PER_MEETING);
  expect(await league.matches(`userId=${await league.userId(0)}`)).toHaveLength(
    5 * MATCHES_PER_MEETING,
  );
});

test('members who all keep entering while their matches are played end with one round robin', async () => {
  const league = await LadderLeague.open(api);
  const members = [0, 1, 2, 3, 4];

  await Promise.all(
    members.map(async (label) => {
      for (let times = 0; times < 5; times++) await league.enter(label);
    }),
  );

  const standings = await league.settled();
  expect(playedBy(standings)).toEqual(members.map(() => 4 * MATCHES_PER_MEETING));
  await expectRecordsToAgreeWithLists(league, standings);
  expect(server.processes.map(({ stderr }) => stderr).join()).not.toContain('deadlock');
});

test('entries that are replaced before their turn play nothing', async () => {
  const { league } = await leagueOf(STRONG_BOT, STRONG_BOT);

  await whileBusy(4, async () => {
    for (let times = 0; times < 5; times++) await league.enter(2);
    expect(await league.pending()).toBe(2 * MATCHES_PER_MEETING);
    const queued = `SELECT id FROM runs WHERE "leagueId" = '${league.id}' AND status = 'QUEUED'`;
    await eventually(async () => expect(await database.sql(queued)).toHaveLength(1));
    const newcomer = (await api.all(`${league.path}/standings`)).at(-1);
    expect(newcomer).toMatchObject({ rank: 3, record: { played: 0 } });
  });

  await league.settled();
  expect(await league.matches()).toHaveLength(3 * MATCHES_PER_MEETING);
});

test.each([
  ['the entry that is being placed', 1],
  ['its opponent', 0],
])('unfinished matches are dropped when %s is replaced', async (_whose, label) => {
  const { league } = await leagueOf(STRONG_BOT);

  await whileBusy(2, async () => {
    await league.enter(1);
    const { id } = await eventually(async () => {
      const matches = await league.matches();
      expect(matches).toHaveLength(MATCHES_PER_MEETING);
      return matches[0];
    });
    expect(await (await league.as(1)).all(`/v1/matches?leagueId=${league.id}`)).toEqual([]);
    await league.enter(label);
    await eventually(async () =>
      expect((await api.send('GET', `/v1/matches/${id}`)).status).toBe(404),
    );
  });

  expect(playedBy(await league.settled())).toEqual([MATCHES_PER_MEETING, MATCHES_PER_MEETING]);
  expect(await league.matches()).toHaveLength(MATCHES_PER_MEETING);
});

test("a removed member's results go, and a deleted user's stay", async () => {
  const { league } = await leagueOf(STRONG_BOT, STRONG_BOT, STRONG_BOT, WEAK_BOT);

  await api.delete(`${league.path}/members/${await league.userId(2)}`);
  const before = await league.settled();
  await api.delete(`/v1/users/${await league.userId(3)}`);
  const after = await league.settled();

  const resultsOf = (lines: any[]) => lines.map(({ rating, record }) => ({ rating, record }));
  expect(playedBy(before)).toEqual(Array(3).fill(2 * MATCHES_PER_MEETING));
  const goneId = await league.userId(3);
  expect(resultsOf(after)).toEqual(resultsOf(before.filter(({ user }) => user.id !== goneId)));
  await expectRecordsToAgreeWithLists(league, after);
});

test('the teacher sees whose program fails, and in which match', async () => {
  // It passes its trial, and fails only against a bot that few would bring.
  const program = javascript(
    'function decide(s) { if (s.enemy.radius === 0.31) throw new Error("Too small."); }',
  );
  const { league } = await leagueOf({ program }, { chassis: { radius: 0.31 } }, STRONG_BOT);

  const members = await api.all(`${league.path}/members`);
  const failing = members.filter(({ forfeits }) => forfeits > 0);
  expect(failing).toMatchObject([
    { user: { id: await league.userId(0) }, forfeits: MATCHES_PER_MEETING },
  ]);
  const { result } = await api.get(`/v1/matches/${failing[0].lastForfeitMatchId}`);
  expect(result.reason).toBe('FORFEIT');
});

describe('the ladder settles', () => {
  test.each([
    ['is deleted', 'DELETE FROM runs'],
    ['is cancelled', `UPDATE runs SET status = 'CANCELLED'`],
  ])('in full if a placement %s', async (_fate, statement) => {
    const { league } = await leagueOf(STRONG_BOT);

    await whileBusy(4, async () => {
      await league.enter(1);
      await database.sql(`${statement} WHERE "leagueId" = '${league.id}'`);
    });

    expect(playedBy(await league.settled())).toEqual([MATCHES_PER_MEETING, MATCHES_PER_MEETING]);
  });

  test('without a meeting whose matches fail', async () => {
    const { league, entryIds } = await leagueOf(STRONG_BOT, WEAK_BOT);
    await database.sql(
      `UPDATE ladder_entries SET entrant = replace(entrant, '"chassis"', '"damaged"')
       WHERE id = '${entryIds[1]}'`,
    );

    const newId = await league.enter(2);

    const standings = await league.settled();
    expect(standings.find(({ entryId }) => entryId === newId).record.played).toBe(
      MATCHES_PER_MEETING,
    );
    expect(await league.matches('status=FAILED')).not.toEqual([]);
    await expectRecordsToAgreeWithLists(league, standings);
  });

  test('even if no run of a placement gets anywhere', async () => {
    const { league, entryIds } = await leagueOf(STRONG_BOT);
    await whileBusy(4, async () => {
      const entryId = await league.enter(1);
      await database.sql(`UPDATE ladder_entries SET entrant = '{}' WHERE id = '${entryIds[0]}'`);
      // All but the last of its chances, which would each take seconds.
      await database.sql(
        `UPDATE ladder_placements SET restarts = 3 WHERE "entryId" = '${entryId}'`,
      );
    });

    expect(playedBy(await league.settled())).toEqual([0, 0]);
  });
});
