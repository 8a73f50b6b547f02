import { useSharedServer } from '../support/shared-server.js';
import { runToEnd } from '../support/split-runs.js';
import {
  CRASHING,
  duel,
  IDLE,
  javascript,
  MARKER,
  PACIFIST,
  WANDERER,
} from '../support/study-programs.js';

const server = useSharedServer();
const { api } = server;

const experiment = (input: object) => runToEnd(server, 'experiments', input);
const save = (name: string, code: object) =>
  api.post('/v1/programs', { name, game: 'battleBots', ...code });

describe('an experiment', () => {
  test.each([
    ['rpg', { random: true }],
    ['battleBots', {}],
    ['captureTheFlag', { size: 6 }],
    ['turboTag', { size: 5 }, { halfSeconds: 30 }],
  ])('of %s finds the same with a program that returns nothing', async (game, side, rules = {}) => {
    const findingsWith = async (program?: object) => {
      const matchUp = { home: { ...side, program }, away: side, rules };
      const { result } = await experiment({ seed: 's', trials: 4, game: { [game]: matchUp } });
      return { ...result, examples: result.examples.longest.input.seed };
    };

    expect(await findingsWith(IDLE)).toEqual(await findingsWith());
  });

  test('starts each trial afresh, and its examples play as they say without the source', async () => {
    const run = await experiment(duel({ program: WANDERER }, {}, { trials: 20 }));
    const { homeWins, awayWins, forfeits, examples, ticks } = run.result;
    const homeWon = async ({ input, swapped }: any) =>
      (await api.play(input)).result.winner === (swapped ? 'AWAY' : 'HOME');

    expect(forfeits).toEqual([]);
    expect(JSON.stringify(run)).not.toContain(MARKER);
    expect(run.home.program).toMatchObject({ language: 'python', revision: null });
    expect(await homeWon(examples.typicalWin)).toBe(homeWins >= awayWins);
    expect(await homeWon(examples.upset)).toBe(homeWins < awayWins);
    expect((await api.play(examples.longest.input)).result.ticks).toBe(ticks.max);
  });

  test('tells whose program forfeited and why, with a match that shows it', async () => {
    const asAway = javascript('function decide(s) { if (s.side === "AWAY") return { jump: 1 } }');
    const input = duel({ program: asAway }, { program: CRASHING }, { trials: 6 });
    const { id, result } = await experiment(input);
    const match = await api.play(result.forfeits[1].example.input);
    const { experiment: read } = await api.graphql(
      `{ experiment(id: "${id}") { result { forfeits { entrant cause matches } } } }`,
    );

    expect(result).toMatchObject({ homeForfeits: 3, awayForfeits: 6 });
    expect(read.result.forfeits).toEqual([
      { entrant: 'away', cause: 'ERROR', matches: 6 },
      { entrant: 'home', cause: 'MALFORMED_ORDER', matches: 3 },
    ]);
    expect((await api.get(`/v1/matches/${match.id}/program-log?side=AWAY`)).error.cause).toBe(
      'MALFORMED_ORDER',
    );
  });

  test("sweeps a saved bot's revisions, which outlive the program", async () => {
    const { id: programId } = await save('Learner', PACIFIST);
    await api.patch(`/v1/programs/${programId}`, IDLE);
    const bot = await api.post('/v1/bots', { name: 'Pupil', programId });
    const sweep = { path: 'home.programRevision', values: [1, 2] };

    const { result, warnings } = await experiment(duel({ id: bot.id }, {}, { trials: 8, sweep }));
    await api.delete(`/v1/bots/${bot.id}`);
    await api.delete(`/v1/programs/${programId}`);
    const loss = await api.play(result.sweep[0].result.examples.typicalWin.input);

    expect(warnings).toEqual([]);
    expect([result, ...result.sweep.map((point: any) => point.result)]).toMatchObject([
      { homeWins: 4 },
      { homeWins: 0 },
      { homeWins: 4 },
    ]);
    expect([loss.home.program, loss.away.program]).toContainEqual(
      expect.objectContaining({ name: 'Learner', revision: 1 }),
    );
  });

  test('sweeps from no program to a saved one', async () => {
    const { id } = await save('Crasher', CRASHING);
    const sweep = { path: 'away.programId', values: [id] };

    const { result } = await experiment(duel({}, {}, { trials: 4, sweep }));

    expect(result).toMatchObject({ awayForfeits: 0, sweep: [{ result: { awayForfeits: 4 } }] });
  });

  test.each([
    [
      IDLE,
      { sweep: { path: 'home.program.source', values: [IDLE.source] } },
      'sweep.path',
      /private/,
    ],
    [javascript('function decide( {'), {}, 'game.battleBots.home.program.source', /./],
    [
      javascript('function decide() { for (let i = 0; i < 20000; i++); }'),
      { trials: 100_000 },
      'trials',
      /programs' fuel/,
    ],
    [IDLE, { trials: 100_000_000 }, 'trials', /limit for one run/],
  ])('refuses %j with %j', async (program, more, path, message) => {
    const { status, body } = await api.send('POST', '/v1/experiments', duel({ program }, {}, more));

    expect(status).toBe(400);
    expect(body.errors).toMatchObject([{ path, message: expect.stringMatching(message) }]);
  });
});

describe('a search', () => {
  test('tells one team with a program from the same without, and names the program', async () => {
    const team = { members: [{ class: 'FIGHTER' }] };
    const opponents = [team, { ...team, program: CRASHING }];
    const input = { seed: 's', top: 1, trials: 200, game: { rpg: { opponents } } };

    const run = await runToEnd(server, 'searches', input);

    const [{ entrant, against }] = run.result.ranking;
    expect(JSON.stringify(run)).not.toContain(MARKER);
    expect(entrant.program).toBeUndefined();
    expect(against[0].entrant.program).toBeUndefined();
    expect(against[1].score.estimate).toBeGreaterThan(against[0].score.estimate);
    const rematch = { game: { rpg: { home: entrant, away: against[1].entrant } }, seed: 's' };
    expect((await api.play(rematch)).result.reason).toBe('FORFEIT');
  });

  test("plays an arena's programs, and says that the MegaBot has none", async () => {
    const arena = { duels: 2, bots: [{ name: 'Dove', program: PACIFIST }, { name: 'Hawk' }] };

    const run = await runToEnd(server, 'searches', { seed: 's', game: { battleBots: { arena } } });

    const { ranking, megaBot } = run.result;
    expect(ranking).toMatchObject([{ name: 'Hawk', score: { estimate: 1 } }, { name: 'Dove' }]);
    expect(megaBot.entrant.program).toBeUndefined();
    expect(run.warnings).toEqual([expect.stringMatching(/MegaBot has no program/)]);
    const { home, result } = await api.play(ranking[0].example);
    expect(result.winner).toBe(home.name === 'Hawk' ? 'HOME' : 'AWAY');
  });

  test('counts the fuel of an opponent that is not the first', async () => {
    const program = javascript('function decide() { for (let i = 0; i < 20000; i++); }');
    const input = { trials: 200_000, game: { battleBots: { opponents: [{}, { program }] } } };

    expect((await api.send('POST', '/v1/searches', input)).body.code).toBe('TOO_MUCH_WORK');
  });
});
