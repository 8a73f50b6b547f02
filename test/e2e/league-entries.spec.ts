import { GAME_IDS } from '../../src/games/registry.js';
import { javascript, newLeague, type TestLeague } from '../support/leagues.js';
import { party } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import type { TestUser } from '../support/users.js';

const { api, database } = useSharedServer('keyed');

const FACER = javascript('function decide(s) { console.log("mine"); return { face: s.enemy } }');
const THROWER = javascript('function decide(s) {\n  throw new Error("secret plan");\n}');
const SQUIRE = { name: 'Squire', cost: 100, health: 5000, strength: 500, abilities: ['STRIKE'] };

async function refusal(league: TestLeague, member: TestUser, entrant: object) {
  const input = { game: { [league.made.game]: { entrant } } };
  const { status, body } = await member.api.send('POST', `${league.path}/entries`, input);
  expect(status).toBe(400);
  return body.errors;
}

test.each<[string, object, object, object, string]>([
  ['rpg', { gold: 200 }, party('MAGE'), party('MAGE', 'MAGE'), ''],
  ['rpg', { gold: 200, classes: ['MAGE'] }, party('MAGE'), party('RANGER'), '.members[0]'],
  ['rpg', { gold: 200 }, party('MAGE'), { random: true }, '.random'],
  ['captureTheFlag', {}, { size: 6 }, { size: 20 }, ''],
  ['battleBots', {}, {}, { weapon: { damage: 9, range: 9 } }, ''],
  ['battleBots', { arenaSize: 10, startDistance: 8 }, {}, { chassis: { radius: 1 } }, ''],
])('%s under %j takes %j, and keeps it when %j is refused', async (game, rules, good, bad, at) => {
  const league = await newLeague(api, { game: { [game]: { rules } } });
  const ada = await league.entered('Ada', good);

  const faults = await refusal(league, ada, bad);

  expect(faults).toMatchObject([{ path: `game.${game}.entrant${at}` }]);
  const history = await ada.api.all(`${league.path}/entries`);
  expect(history).toMatchObject([{ status: 'REFUSED', revision: null, faults }, ada.entry]);
  expect(await api.all(`${league.path}/members`)).toMatchObject([
    { entry: ada.entry, lastRefusal: history[0] },
  ]);

  // What an entry shows can be entered again, which also ends the refusal's news.
  await league.enter(ada, ada.entry.entrant);
  expect(await api.all(`${league.path}/members`)).toMatchObject([
    { entry: { revision: 2, entrant: ada.entry.entrant }, lastRefusal: null },
  ]);
});

test.each(GAME_IDS)("a drawn side of %s passes its trial with the game's starter", async (game) => {
  const league = await newLeague(api, { game: { [game]: {} } });
  const draw = { seed: 'entry', game: { [game]: { rules: league.made.rules } } };
  const { entrant } = await api.post('/v1/entrants/random', draw);
  const { starters } = await api.get(`/v1/games/${game}/program-guide`);

  const ada = await league.entered('Ada', { ...entrant, program: javascript(starters.javascript) });

  expect(ada.entry).toMatchObject({ status: 'LIVE', program: { language: 'javascript' } });
});

test.each([
  ['rpg', party('MAGE'), 'The team costs 200 gold, but must spend exactly 1200. Spend 1000 more.'],
  [
    'rpg',
    party('ARCHMAGE', 'ARCHMAGE', 'MAGE'),
    'The team costs 1400 gold, but rules.gold is 1200. Spend 200 less.',
  ],
  ['captureTheFlag', { size: 5 }, 'A team has 6 players, and this one has 5.'],
])(
  'a refusal in %s of %j does not advise a member to change the rules',
  async (game, side, message) => {
    const league = await newLeague(api, { game: { [game]: {} } });

    expect(await refusal(league, await league.join('Ada'), side)).toMatchObject([{ message }]);
  },
);

test('a side of another game is refused', async () => {
  const league = await newLeague(api);
  const ada = await league.join('Ada');

  const input = { game: { rpg: { entrant: party('MAGE') } } };
  const { body } = await ada.api.send('POST', `${league.path}/entries`, input);

  expect(body.errors).toMatchObject([{ path: 'game.rpg' }]);
});

test('a saved class plays only if the league lists it, and as it stood then', async () => {
  const shared = await api.post('/v1/character-classes', { ...SQUIRE, health: 50 });
  const open = await newLeague(api, { game: { rpg: { rules: { gold: 100 } } } });
  const rules = { gold: 100, classes: [shared.id] };
  const listing = await newLeague(api, { game: { rpg: { rules } } });
  const ada = await open.join('Ada');
  const own = await ada.api.post('/v1/character-classes', SQUIRE);
  await api.delete(`/v1/character-classes/${shared.id}`);

  expect(await refusal(open, ada, party(own.id))).toMatchObject([
    { message: 'Squire is not in rules.classes.' },
  ]);
  for (const name of ['Bo', 'Cy']) await listing.entered(name, party(shared.id));
  await listing.settled();
  const [{ config }] = await api.all(`/v1/matches?leagueId=${listing.id}`);
  expect(config.home.members).toMatchObject([{ class: { name: 'Squire', health: 50 } }]);
});

test('an entry outlasts the editing and deleting of what it was made of', async () => {
  const league = await newLeague(api);
  const ada = await league.join('Ada');
  const program = await ada.api.post('/v1/programs', { name: 'P', game: 'battleBots', ...FACER });
  const input = { name: 'Zap', color: 'teal', tactic: 'KITE', programId: program.id };
  const bot = await ada.api.post('/v1/bots', input);
  const entry = await league.enter(ada, { id: bot.id });

  await ada.api.patch(`/v1/bots/${bot.id}`, { name: 'Zip', tactic: 'HOLD' });
  await ada.api.delete(`/v1/bots/${bot.id}`);
  await ada.api.delete(`/v1/programs/${program.id}`);
  const bo = await league.entered('Bo');
  const match = await ada.api.post(`${league.path}/challenges?wait=30`, { opponentId: bo.id });

  expect(match.config.home).toMatchObject({ name: 'Zap', color: 'teal', tactic: 'KITE' });
  const log = await ada.api.get(`/v1/matches/${match.id}/program-log?side=HOME`);
  expect(log.output[0].text).toBe('mine\n');
  expect(await ada.api.get(`${league.path}/entries/${entry.id}/source`)).toEqual(FACER);
});

describe('a program', () => {
  let league: TestLeague;
  beforeAll(async () => void (league = await newLeague(api)));

  const latestOf = async ({ api: own }: TestUser) => (await own.all(`${league.path}/entries`))[0];
  const sourceOf = ({ id }: { id: string }) => `${league.path}/entries/${id}/source`;

  it.each([
    ['does not parse', javascript('function decide( {'), 'program.source', 1],
    ['fails its trial', THROWER, 'program', 2],
    [
      'never answers',
      { language: 'python', source: 'def decide(s):\n  while True: pass' },
      'program',
      2,
    ],
  ])(
    'that %s is refused at its line, and the teacher can read it',
    async (_, program, at, line) => {
      const ada = await league.join('Ada');

      const faults = await refusal(league, ada, { program });

      expect(faults).toMatchObject([{ path: `game.battleBots.entrant.${at}`, line }]);
      const refused = await latestOf(ada);
      expect(JSON.stringify(refused.entrant)).not.toContain('decide');
      for (const reader of [api, ada.api])
        expect(await reader.get(sourceOf(refused))).toEqual(program);
    },
  );

  it("of the teacher's can be entered, but tells a member nothing of its code", async () => {
    const ada = await league.join('Ada');
    const save = (code: object) =>
      api.post('/v1/programs', { name: 'P', game: 'battleBots', ...code });

    const faults = await refusal(league, ada, { programId: (await save(THROWER)).id });
    const refused = await latestOf(ada);
    const entry = await league.enter(ada, { programId: (await save(FACER)).id });

    expect(faults).toEqual([
      { path: expect.any(String), message: expect.stringMatching(/tick 1\.$/) },
    ]);
    for (const one of [refused, entry])
      expect((await ada.api.send('GET', sourceOf(one))).status).toBe(403);
    expect(await api.get(sourceOf(entry))).toEqual(FACER);
  });

  it("of another member's can be neither read nor entered", async () => {
    const [ada, bo] = [await league.join('Ada'), await league.join('Bo')];
    const program = javascript('function decide() {} // by Ada');
    const entry = await league.enter(ada, { program });
    const { id: botId } = await ada.api.post('/v1/bots', { name: 'Zap' });

    for (const path of [`${league.path}/entries/${entry.id}`, sourceOf(entry)])
      expect((await bo.api.send('GET', path)).status).toBe(404);
    expect(await bo.api.all(`${league.path}/entries?userId=${ada.id}`)).toEqual([]);
    expect(await refusal(league, bo, entry.entrant)).toMatchObject([
      { path: expect.stringMatching(/hash$/) },
    ]);
    expect(await refusal(league, bo, { id: botId })).toMatchObject([
      { path: expect.stringMatching(/id$/) },
    ]);
    expect(await league.enter(ada, entry.entrant)).toMatchObject({ program: entry.program });
  });

  it('is tried only so often for one member', async () => {
    const solo = await newLeague(api);
    const [ada, bo] = [await solo.join('Ada'), await solo.join('Bo')];
    const input = { game: { battleBots: { entrant: { program: THROWER } } } };
    const enter = async ({ api: own }: TestUser) =>
      (await own.send('POST', `${solo.path}/entries`, input)).status;

    const statuses = await Promise.all(Array.from({ length: 22 }, () => enter(ada)));

    expect(statuses.sort()).toEqual([...Array(20).fill(400), 429, 429]);
    expect(await ada.api.all(`${solo.path}/entries`)).toHaveLength(10);
    expect(await enter(bo)).toBe(400);
  });
});

test('only MANAGE enters for a member, and with no more than the member may use', async () => {
  const league = await newLeague(api);
  const [ada, bo] = [await league.join('Ada'), await league.join('Bo')];
  const { id } = await ada.api.post('/v1/bots', { name: 'Zap' });
  const enterFor = (userId?: string, client = api) =>
    client.send('POST', `${league.path}/entries`, {
      userId,
      game: { battleBots: { entrant: { id } } },
    });

  expect((await enterFor(ada.id)).body).toMatchObject({ userId: ada.id, name: 'Zap' });
  expect((await enterFor(bo.id)).body.errors).toMatchObject([
    { path: 'game.battleBots.entrant.id' },
  ]);
  for (const userId of [undefined, 'nobody'])
    expect((await enterFor(userId)).body.errors).toMatchObject([{ path: 'userId' }]);
  expect((await enterFor(bo.id, ada.api)).status).toBe(403);
});

test('entries sent at once leave one live, and a bounded history that frees its sources', async () => {
  const league = await newLeague(api);
  const ada = await league.entered('Ada', { program: javascript('function decide() {} // first') });

  await Promise.all(Array.from({ length: 51 }, () => league.enter(ada)));

  const history = await ada.api.all(`${league.path}/entries`);
  expect(history.map(({ revision }) => revision)).toEqual(
    Array.from({ length: 51 }, (_, n) => 52 - n),
  );
  expect(await ada.api.all(`${league.path}/entries?status=LIVE`)).toEqual([history[0]]);
  expect(await league.standings()).toMatchObject([{ entryId: history[0].id }]);
  const { hash } = ada.entry.program;
  expect(await database.sql(`SELECT 1 FROM program_sources WHERE hash = '${hash}'`)).toEqual([]);
});
