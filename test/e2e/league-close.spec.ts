import { eventually } from '../support/eventually.js';
import { newLeague, type TestLeague } from '../support/leagues.js';
import { party } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import type { TestUser } from '../support/users.js';
import { subscribe } from '../support/webhook-subscriptions.js';

// Open, so that its webhooks may reach loopback.
const { api } = useSharedServer();

const QUICK = { game: { rpg: { rules: { gold: 200 } } } };
const TEAMS = [party('MAGE'), party('RANGER'), party('BERSERKER'), party('FIGHTER', 'ARCHER')];
const FUTURE = '2099-01-01T00:00:00.000Z';
const EVENTS = ['entry.accepted', 'entry.refused', 'closed', 'completed'].map(
  (one) => `league.${one}`,
);

async function leagueOf(size: number, input: object = {}) {
  const league = await newLeague(api, { ...QUICK, ...input });
  const members = [];
  for (let n = 0; n < size; n++) members.push(await league.entered(`Pupil ${n}`, TEAMS[n % 4]));
  return { league, members };
}

const tryToEnter = (league: TestLeague, member: TestUser, entrant: object = TEAMS[0]!) =>
  member.api.send('POST', `${league.path}/entries`, { game: { rpg: { entrant } } });

async function closeAndFinish(league: TestLeague) {
  await api.post(`${league.path}/close`);
  return league.until({ status: 'COMPLETED' });
}

test('nothing is taken before the opening, or after the close', async () => {
  const league = await newLeague(api, { ...QUICK, opensAt: FUTURE });
  const ada = await league.join('Ada');
  expect((await tryToEnter(league, ada)).body).toMatchObject({
    code: 'WRONG_STATUS',
    detail: expect.stringContaining(`opens at ${FUTURE}`),
  });

  await api.patch(league.path, { opensAt: null });
  expect((await tryToEnter(league, ada)).status).toBe(201);

  const { closesAt } = await api.post(`${league.path}/close`);
  expect((await tryToEnter(league, ada)).body.detail).toContain(`closed at ${closesAt}`);
  expect(await api.post(`${league.path}/close`)).toMatchObject({ closesAt });
  expect(await ada.api.all(`${league.path}/entries`)).toHaveLength(1);
});

test.each([
  ['the clock', (path: string) => api.patch(path, { closesAt: new Date(Date.now() + 150) })],
  ['a request', (path: string) => api.post(`${path}/close`)],
])('an entry that races a close by %s is in the final or refused', async (_by, close) => {
  const { league, members } = await leagueOf(6);
  const enterUntilRefused = async (member: TestUser & { entry: { name: string } }) => {
    let accepted = member.entry.name;
    for (let attempt = 0; ; attempt++) {
      const { status, body } = await tryToEnter(league, member, {
        ...TEAMS[0],
        name: `Try ${attempt}`,
      });
      if (status !== 201) return { userId: member.id, name: accepted, code: body.code };
      accepted = body.name;
    }
  };

  const racing = Promise.all(members.map(enterUntilRefused));
  await close(league.path);
  const outcomes = await racing;

  const { finalId } = await league.until({ status: 'COMPLETED' });
  const { entrants } = await api.get(`/v1/tournaments/${finalId}`);
  expect(entrants).toHaveLength(6);
  for (const { code, ...last } of outcomes) {
    expect(code).toBe('WRONG_STATUS');
    expect(entrants).toContainEqual(expect.objectContaining(last));
  }
  expect(await api.all(`/v1/tournaments?leagueId=${league.id}`)).toHaveLength(1);
});

test('the final takes the top of the settled ladder, and gives the places', async () => {
  const { league, members } = await leagueOf(4, { finalFormat: 'ROUND_ROBIN', finalSize: 3 });

  const { finalId, finalStatus } = await closeAndFinish(league);

  const standings = await league.standings();
  const final = await members[0]!.api.get(`/v1/tournaments/${finalId}`);
  expect(finalStatus).toBe('COMPLETED');
  expect(final).toMatchObject({
    name: 'Period 3',
    format: 'ROUND_ROBIN',
    rated: false,
    totalMatches: 6,
  });
  expect(final.entrants).toMatchObject(
    standings.slice(0, 3).map(({ user }, place) => ({ userId: user.id, seeding: place + 1 })),
  );
  const placeOf = (userId: string) =>
    final.standings.find(({ entrant }: any) => entrant.userId === userId)?.rank ?? null;
  for (const { user, finalPlace } of standings) expect(finalPlace).toBe(placeOf(user.id));
  // One match's seed must not lead to the next one's.
  for (const { seed } of await api.all(`/v1/matches?parentId=${finalId}`))
    expect(seed).not.toContain(final.seed);

  await api.delete(`/v1/tournaments/${finalId}`);
  expect(await api.get(league.path)).toMatchObject({ status: 'COMPLETED', finalId: null });
  expect(await league.standings()).toEqual(standings);
});

test.each([0, 1])('with %i entries there is no final', async (size) => {
  const { league } = await leagueOf(size);

  expect(await closeAndFinish(league)).toMatchObject({ finalId: null, entryCount: size });
});

test('a league that closed without a final can hold one later, but only one', async () => {
  const { league } = await leagueOf(2, { finalSize: 0 });
  expect(await closeAndFinish(league)).toMatchObject({ finalId: null });

  await api.patch(league.path, { finalSize: 2 });

  await league.until({ status: 'COMPLETED', finalStatus: 'COMPLETED' });
  const { body } = await api.send('PATCH', league.path, { finalFormat: 'ROUND_ROBIN' });
  expect(body.code).toBe('WRONG_STATUS');
});

test('a later deadline reopens a league, and its next close has a new final', async () => {
  const { league } = await leagueOf(2);
  const first = await closeAndFinish(league);
  const renamed = await api.patch(league.path, { name: 'Period 4', closesAt: first.closesAt });
  expect(renamed).toMatchObject({ status: 'COMPLETED', finalId: first.finalId });

  const reopened = await api.patch(league.path, { closesAt: FUTURE });
  await league.entered('Late', TEAMS[0]);

  expect(reopened).toMatchObject({ status: 'OPEN', finalId: null });
  expect(await league.standings()).toMatchObject(Array(3).fill({ finalPlace: null }));
  const { finalId } = await closeAndFinish(league);
  expect((await api.get(`/v1/tournaments/${finalId}`)).entrants).toHaveLength(3);
  expect(await api.get(`/v1/tournaments/${first.finalId}`)).toMatchObject({ status: 'COMPLETED' });
});

describe('a final that is under way', () => {
  /** Too long to end before the test has paused it. */
  async function pausedFinal() {
    const long = { finalFormat: 'ROUND_ROBIN', finalSize: 6, finalMatchesPerPairing: 100 };
    const { league, members } = await leagueOf(6, long);
    await api.post(`${league.path}/close`);
    const { finalId } = await league.until({ finalId: expect.any(String) });
    const path = `/v1/tournaments/${finalId}`;
    await api.post(`${path}/pause`);
    return { league, member: members[0]!, path };
  }

  it('hides its seed, obeys no member, and is cancelled by a reopening', async () => {
    const { league, member, path } = await pausedFinal();

    expect(await member.api.get(path)).toMatchObject({ status: 'PAUSED', seed: '' });
    expect((await member.api.send('POST', `${path}/cancel`)).status).toBe(403);
    await api.patch(league.path, { closesAt: null });
    expect(await api.get(path)).toMatchObject({ status: 'CANCELLED' });
  });

  it('leaves the league closed if it is cancelled, until another is asked for', async () => {
    const { league, path } = await pausedFinal();

    await api.post(`${path}/cancel`);
    expect(await api.get(league.path)).toMatchObject({
      status: 'CLOSED',
      finalStatus: 'CANCELLED',
    });

    await api.patch(league.path, { finalSize: 2, finalMatchesPerPairing: 1 });
    const { finalId } = await league.until({ status: 'COMPLETED' });
    expect(await api.get(`/v1/tournaments/${finalId}`)).toMatchObject({ totalMatches: 1 });
  });
});

test('webhooks tell of each entry, the close and the end, once', async () => {
  const hook = await subscribe(api, [], () => ({ events: EVENTS }));
  const { league, members } = await leagueOf(2, { metadata: { room: 4 } });
  await tryToEnter(league, members[0]!, party('ARCHMAGE'));
  await api.post(`${league.path}/close`);
  const { finalId } = await closeAndFinish(league);
  const winnerId = (await league.standings()).find(({ finalPlace }) => finalPlace === 1).user.id;

  const events = (await hook.deliveries()).reverse().map(({ payload }) => payload);

  const about = { id: league.id, metadata: { room: 4 } };
  expect(events).toMatchObject([
    ...members.map(({ id, entry }) => ({
      type: 'league.entry.accepted',
      data: { id: entry.id, leagueId: league.id, userId: id, revision: 1 },
    })),
    { type: 'league.entry.refused', data: { faults: [{ path: 'game.rpg.entrant' }] } },
    { type: 'league.closed', data: { ...about, status: 'CLOSED' } },
    { type: 'league.completed', data: { ...about, finalId, winnerId } },
  ]);
  expect(JSON.stringify(events)).not.toMatch(new RegExp(`Pupil|${league.made.joinCode}`));
  await eventually(() => expect(hook.receiver.requests).toHaveLength(5));
});
