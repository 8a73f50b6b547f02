import { readReplayFile } from '../../src/engine/log/replay-file.js';
import { verifyReplay } from '../../src/engine/log/verify.js';
import { battleBots } from '../../src/games/battle-bots/game.js';
import { captureTheFlag } from '../../src/games/capture-the-flag/game.js';
import { importer } from '../support/importing.js';
import { newLeague } from '../support/leagues.js';
import { useSharedServer } from '../support/shared-server.js';

const { api, database } = useSharedServer('keyed');
const { report, faults, saved } = importer(api);

const VETERAN = { playbook: 'VETERAN' };
const SIX = { size: 6 };
const SHORT = { timeLimitSeconds: 3 };

const flagMatch = (home: object, away: object = SIX) => ({
  seed: 'playbooks',
  game: { captureTheFlag: { home, away, rules: SHORT } },
});
const hashOf = async (input: object) => (await api.play(input)).result.logHash;

describe('a side', () => {
  test('plays CLASSIC unless it names another, and only then does its config say so', async () => {
    const plain = await api.play(flagMatch(SIX));
    const classic = await api.play(flagMatch({ ...SIX, playbook: 'CLASSIC' }));
    const veteran = await api.play(flagMatch({ ...SIX, ...VETERAN }));

    expect(classic.config).toEqual(plain.config);
    expect(plain.config.home).not.toHaveProperty('playbook');
    expect(veteran).toMatchObject({ home: VETERAN, away: { playbook: 'CLASSIC' } });
    expect(veteran.result.logHash).not.toBe(plain.result.logHash);
    expect(
      (await api.send('POST', '/v1/matches', flagMatch({ playbook: 'PRO' }))).body.errors,
    ).toEqual([
      { path: 'game.captureTheFlag.home.playbook', message: 'Must be one of CLASSIC, VETERAN.' },
    ]);
  });

  test('that is random is drawn alike for each, and comes back through its typed form', async () => {
    const classic = await api.play(flagMatch({ random: true }));
    const { id, config } = await api.play(flagMatch({ random: true, ...VETERAN }));
    const { match } = await api.graphql(
      `query ($id: ID!) { match(id: $id) { typedConfig { captureTheFlag { home { playbook } away { playbook } } } } }`,
      { id },
    );

    expect(config.home).toEqual({ ...classic.config.home, ...VETERAN });
    expect(match.typedConfig.captureTheFlag).toEqual({ home: VETERAN, away: { playbook: null } });
  });

  test('has it beneath its program, in a replay file that older versions refuse', async () => {
    const program = { language: 'javascript', source: 'function decide() {}' };
    const { id, result } = await api.play(flagMatch({ ...SIX, ...VETERAN, program }));
    const file = await api.get(`/v1/matches/${id}/replay`);

    expect(result.logHash).toBe(await hashOf(flagMatch({ ...SIX, ...VETERAN })));
    expect(file.formatVersion).toBe(3);
    expect(verifyReplay(readReplayFile(JSON.stringify(file)), captureTheFlag).verified).toBe(true);
    delete file.config.home.playbook;
    expect(verifyReplay(readReplayFile(JSON.stringify(file)), captureTheFlag).verified).toBe(false);
  });
});

test('the catalogue describes the playbooks of each game', async () => {
  for (const { playbooks } of await api.all('/v1/games')) {
    expect(playbooks).toMatchObject([
      { name: 'CLASSIC', description: expect.any(String) },
      { name: 'VETERAN', description: expect.any(String) },
    ]);
  }
});

describe.each([
  { game: 'battleBots', resource: 'bots', heading: 'bot', roster: {} },
  {
    game: 'turboTag',
    resource: 'teams',
    heading: 'team',
    roster: { game: { turboTag: { size: 5 } } },
  },
])('saved $resource', ({ game, resource, heading, roster }) => {
  const save = (name: string, fields = {}) =>
    api.post(`/v1/${resource}`, { name, ...roster, ...fields });

  test('have a last column in a sheet only where needed, which a sheet without leaves alone', async () => {
    const exported = () => api.get(`/v1/entrants/export?game=${game}`);
    const sheet = (cell: string) => `game,${heading},Playbook\n${game},Old,${cell}`;
    const playbookOfOld = async () => (await saved('Old', resource)).playbook;
    await save('Old');
    const yesterday = await exported();
    expect(yesterday).not.toContain('playbook');

    expect((await report(sheet('veteran'))).entrants[0].changes).toEqual([
      { field: 'playbook', player: null, from: 'CLASSIC', to: 'VETERAN' },
    ]);
    const today = await exported();
    expect(today.split(/\r?\n/)[0]).toBe(`${yesterday.split(/\r?\n/)[0]},playbook`);
    for (const file of [yesterday, today])
      expect((await report(file)).entrants).toMatchObject([{ unchanged: true }]);
    expect(await playbookOfOld()).toBe('VETERAN');

    expect(await faults(sheet('pro'))).toEqual([
      expect.stringMatching(/playbook.*CLASSIC, VETERAN/),
    ]);
    await report(sheet(''));
    expect(await playbookOfOld()).toBe('CLASSIC');
  });

  test('pass over a Playbook column of other words with ignoreColumns=*, as 1.0.0 did', async () => {
    const sheet = (cell: string) => `game,${heading},Playbook\n${game},Coached,${cell}`;
    const everyUnknown = '?ignoreColumns=*';
    await save('Coached');
    await save('Other');

    expect((await report(sheet('veteran'), everyUnknown)).warnings).toEqual([]);
    expect(await report(sheet('Zone press'), everyUnknown)).toMatchObject({
      entrants: [{ unchanged: true }],
      warnings: [{ message: 'Passed over the unknown column "Playbook".' }],
    });
    expect(await saved('Coached', resource)).toMatchObject(VETERAN);

    const withSlip = `${sheet('classic')}\n${game},Other,Vetran`;
    expect(await faults(withSlip, everyUnknown)).toEqual([
      expect.stringMatching(/playbook.*CLASSIC, VETERAN/),
    ]);
  });

  test('keep it through other edits, until null takes it away', async () => {
    const { id } = await save('Wily', VETERAN);
    const edit = (changes: object) => api.patch(`/v1/${resource}/${id}`, changes);
    const check = { game: { [game]: { entrant: { id } } } };

    expect(await edit({ name: 'Wilier' })).toMatchObject(VETERAN);
    expect((await api.post('/v1/entrants/validate', check)).entrant).toMatchObject(VETERAN);
    expect(await edit({ playbook: null })).toMatchObject({ playbook: 'CLASSIC' });
  });
});

test('a saved side counts for records and ratings only with its own playbook', async () => {
  const wily = await api.post('/v1/bots', { name: 'Fox', ...VETERAN });
  const plain = await api.post('/v1/bots', { name: 'Hen' });
  const duel = (home: object) =>
    api.play({ game: { battleBots: { home: { id: wily.id, ...home }, away: { id: plain.id } } } });

  expect(await duel({})).toMatchObject({ home: VETERAN, rated: true });
  expect(await duel(VETERAN)).toMatchObject({ rated: true, countsForRecords: true });
  expect(await duel({ playbook: 'CLASSIC' })).toMatchObject({
    home: { playbook: 'CLASSIC' },
    countsForRecords: false,
    unratedReason: '"Fox" is played by a playbook other than its own.',
  });
  expect((await api.get(`/v1/bots/${plain.id}`)).record.played).toBe(2);
});

test('a tournament plays each entrant by its own', async () => {
  const game = { battleBots: { entrants: [{ random: true, ...VETERAN }, {}] } };
  const { id, entrants } = await api.post('/v1/tournaments?wait=30', {
    format: 'ROUND_ROBIN',
    game,
  });
  const matches = await api.all(`/v1/matches?parentId=${id}`);

  expect(entrants).toMatchObject([VETERAN, { playbook: 'CLASSIC' }]);
  expect(matches.map(({ home }) => home.playbook).sort()).toEqual(['CLASSIC', 'VETERAN']);
});

describe('a study', () => {
  test('can sweep it, and gives examples that carry it', async () => {
    const { home, result } = await api.post('/v1/experiments?wait=30', {
      ...flagMatch(SIX),
      trials: 2,
      swapSides: false,
      sweep: { path: 'home.playbook', values: ['VETERAN'] },
    });
    const homeIn = ({ examples }: any) => examples.longest.input.game.captureTheFlag.home;

    expect(home.playbook).toBe('CLASSIC');
    expect(homeIn(result.sweep[0].result)).toEqual({ ...homeIn(result), ...VETERAN });
  });

  test("plays a search's builds by it, and opponents by their own", async () => {
    const rules = { maxPoints: 1, timeLimitSeconds: 2 };
    const game = { battleBots: { ...VETERAN, rules, opponents: [{}] } };
    const { result } = await api.post('/v1/searches?wait=30', { top: 1, trials: 200, game });
    const [best] = result.ranking;
    const { home, away } = await api.play(best.example);

    expect(best.entrant).toMatchObject(VETERAN);
    expect(best.against[0].entrant).not.toHaveProperty('playbook');
    expect([home.playbook, away.playbook].sort()).toEqual(['CLASSIC', 'VETERAN']);
  });

  test('gives it to the MegaBot, and warns if the bots have another', async () => {
    const bots = [VETERAN, { tactic: 'KITE' }];
    const game = { battleBots: { ...VETERAN, arena: { bots, duels: 2 } } };
    const { id, warnings } = await api.post('/v1/searches?wait=30', { game });

    expect(warnings).toEqual([expect.stringContaining('the same playbook')]);
    expect(await api.post(`/v1/searches/${id}/mega-bot`, {})).toMatchObject(VETERAN);
  });

  test('has a third of the default effort between two VETERANs', async () => {
    const { id } = await api.post('/v1/searches', { game: { battleBots: VETERAN } });
    await api.post(`/v1/searches/${id}/cancel`);
    const [{ spec }] = await database.sql(`SELECT spec FROM runs WHERE id = '${id}'`);

    expect(JSON.parse(spec).variants[0].trials).toBe(battleBots.search!.defaultTrials / 3);
  });
});

describe('a league', () => {
  const leagueWith = (fields: object) => newLeague(api, { game: { battleBots: fields } });

  test("keeps every entry to CLASSIC unless told otherwise, whatever a saved bot's own is", async () => {
    const league = await leagueWith({});
    const ada = await league.join('Ada');
    const { id } = await ada.api.post('/v1/bots', { name: 'Sly', ...VETERAN });

    expect(league.made.playbook).toBe('CLASSIC');
    expect((await league.enter(ada, { id })).entrant).not.toHaveProperty('playbook');
    await expect(league.enter(ada, VETERAN)).rejects.toThrow(
      'entrant.playbook: Every entry of this league plays CLASSIC.',
    );
  });

  test.each([
    ['VETERAN', ['VETERAN', 'VETERAN']],
    ['ANY', ['CLASSIC', 'VETERAN']],
  ])('with %s has a ladder of %j', async (playbook, expected) => {
    const league = await leagueWith({ playbook });
    const ada = await league.join('Ada');
    const { id } = await ada.api.post('/v1/bots', { name: 'Sly', ...VETERAN });
    await league.enter(ada, { id });
    await ada.api.patch(`/v1/bots/${id}`, { playbook: null });
    await league.entered('Bo');
    await league.settled();

    const [{ home, away }] = await api.all(`/v1/matches?leagueId=${league.id}`);
    expect([home.playbook, away.playbook].sort()).toEqual(expected);
  });
});
