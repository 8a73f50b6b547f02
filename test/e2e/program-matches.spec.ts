import { readReplayFile } from '../../src/engine/log/replay-file.js';
import { verifyReplay } from '../../src/engine/log/verify.js';
import { findGame } from '../../src/games/registry.js';
import {
  duel,
  IDLE,
  javascript,
  KITER,
  marked,
  programLog,
  python,
  saveProgram,
} from '../support/program-inputs.js';
import { SAMPLE_MATCHES } from '../support/sample-matches.js';
import { useSharedServer } from '../support/shared-server.js';

const { api, database } = useSharedServer();
const verify = ({ id }: { id: string }) => api.post(`/v1/matches/${id}/verify`);

test.each(Object.entries(SAMPLE_MATCHES))(
  'in %s, a program that returns nothing changes nothing',
  async (game, input) => {
    const matchUp = input.game[game];
    const home = { ...matchUp.home, program: IDLE };
    const plain = await api.play(input);
    const idle = await api.play({ ...input, game: { [game]: { ...matchUp, home } } });

    expect(idle.result).toEqual(plain.result);
    expect((await api.get(`/v1/matches/${plain.id}/replay`)).formatVersion).toBe(1);
  },
);

test('a replay holds the orders, and verifies once the source is gone', async () => {
  const program = await saveProgram(api, 'Gone', marked(KITER, 'gone'));
  const match = await api.play(duel({ programId: program.id }));
  await api.delete(`/v1/programs/${program.id}`);
  // The match itself would keep the source.
  await database.sql(`DELETE FROM run_programs WHERE "runId" = '${match.id}'`);
  await database.sql(`DELETE FROM program_sources WHERE hash = '${program.hash}'`);
  const file = await api.get(`/v1/matches/${match.id}/replay`);
  const { replay } = (await api.graphql(`{ match(id: "${match.id}") { replay } }`)).match;

  expect(match.result.logHash).not.toBe((await api.play(duel({}))).result.logHash);
  expect(file).toMatchObject({ formatVersion: 2, config: { home: { program: { name: 'Gone' } } } });
  expect(JSON.parse(replay)).toEqual(file);
  expect((await verify(match)).reason).toBe('VERIFIED');
  expect(verifyReplay(readReplayFile(replay), findGame('battleBots')).reason).toBe('VERIFIED');
  expect((await programLog(api, match, 'side=HOME&tick=2')).decision.orders).not.toBeNull();
});

test('a full match of Turbo Tag between two busy programs stores less than 1 MB', async () => {
  const program = javascript(`function decide(s) {
    console.log(s.tick, s.ball.x, s.ball.y);
    const near = (to) => ({ x: to.x + Math.random() - 0.5, y: to.y + Math.random() - 0.5 });
    return Object.fromEntries(s.players.map(({ id }, at) => [id, { moveTo: near(at ? s.enemies[at] : s.ball), shootAt: s.enemyGoal }]));
  }`);
  const side = { size: 5, program };
  const match = await api.play({ seed: 'full', game: { turboTag: { home: side, away: side } } });
  const bytesIn = async (table: string, ...columns: string[]) => {
    const sizes = columns.map((column) => `octet_length(${column})`).join(' + ');
    const query = `SELECT SUM(${sizes}) AS bytes FROM ${table} WHERE "runId" = '${match.id}'`;
    return Number((await database.sql(query))[0].bytes);
  };
  const bytes =
    (await bytesIn('log_chunks', 'events', 'frames', 'orders')) +
    (await bytesIn('program_logs', 'log'));

  expect(match.result.reason).not.toBe('FORFEIT');
  expect(bytes).toBeLessThan(1_000_000);
});

describe("a program's log", () => {
  test('has its output and fuel, and for a tick what it saw and answered', async () => {
    const echo = python(`def decide(s):
    print(s["gap"])
    return {"drive": 0.5} if s["tick"] % 2 else None`);
    const match = await api.play(duel({}, { program: echo }));
    const log = await programLog(api, match, 'side=AWAY&tick=3');
    const { programLog: asked } = await api.graphql(`{
      programLog(id: "${match.id}", side: AWAY, tick: 4) { fuel decision { tick orders } }
    }`);

    expect(log).toMatchObject({ side: 'AWAY', program: match.away.program, error: null });
    expect(log.fuel).toBeGreaterThan(log.mostFuel);
    expect(log.decision).toMatchObject({
      sight: { tick: 3, side: 'AWAY' },
      orders: { drive: 0.5 },
    });
    expect(Number(log.output.find(({ tick }: any) => tick === 3).text)).toBeCloseTo(
      log.decision.sight.gap,
    );
    expect(asked).toEqual({ fuel: log.fuel, decision: { tick: 4, orders: null } });
  });

  test('is refused for a side with no program, and for a tick after the end', async () => {
    const { id, result } = await api.play(duel({ program: KITER }));
    const refusal = async (query: string) =>
      (await api.send('GET', `/v1/matches/${id}/program-log?${query}`)).body.detail;

    expect(await refusal('side=AWAY')).toBe('No program plays AWAY in this match.');
    expect(await refusal(`side=HOME&tick=${result.ticks + 1}`)).toBe(
      `tick: The match ended at tick ${result.ticks}.`,
    );
  });
});

describe('a failure', () => {
  const inJavaScript = (body: string) => javascript(`function decide(s) {\n  ${body}\n}`);
  const inPython = (body: string) => python(`def decide(s):\n    ${body}`);
  const witness = duel({ program: KITER }, { program: inPython('return {"drive": 0.25}') });
  const play = async () => {
    const match = await api.play(witness);
    const logs = [await programLog(api, match), await programLog(api, match, 'side=AWAY')];
    return { result: match.result, logs };
  };
  let unharmed: object;
  beforeAll(async () => void (unharmed = await play()));

  test.each([
    ['ERROR', inJavaScript('return s.nothing.here;')],
    ['ERROR', inPython('return s["nothing"]')],
    ['MALFORMED_ORDER', inJavaScript('return { drive: NaN };')],
    ['MALFORMED_ORDER', inPython('return {"fly": True}')],
    ['OUT_OF_FUEL', inJavaScript('for (;;) {}')],
    ['OUT_OF_FUEL', inPython('while True: pass')],
    ['OUT_OF_MEMORY', inJavaScript('new ArrayBuffer(1e9);')],
    ['OUT_OF_MEMORY', inPython('bytearray(10 ** 9)')],
    ['OUT_OF_STACK', inJavaScript('return decide(s) + 1;')],
    ['OUT_OF_STACK', inPython('return decide(s) + 1')],
  ])('by %s (%#) is a forfeit, and the next match is unharmed', async (cause, program) => {
    const match = await api.play(duel({ program }));
    const events = await api.all(`/v1/matches/${match.id}/events?type=PROGRAM_FAILED`);
    const { error } = await programLog(api, match);

    expect(match.result).toMatchObject({ winner: 'AWAY', reason: 'FORFEIT' });
    expect(events).toMatchObject([{ side: 'HOME', cause }]);
    expect(error).toMatchObject({ cause, tick: 1, ...(cause === 'ERROR' && { line: 2 }) });
    expect((await verify(match)).reason).toBe('VERIFIED');
    expect(await play()).toEqual(unharmed);
  });
});

test('among quick matches, those with a program are played alone, at the first attempt', async () => {
  const quick = {
    rpg: { home: { members: [{ class: 'MAGE' }] }, away: { members: [{ class: 'MAGE' }] } },
  };
  const programmed = { rpg: { ...quick.rpg, home: { ...quick.rpg.home, program: IDLE } } };
  await api.play({ game: quick });
  const matches = Array.from({ length: 24 }, (_, at) => ({
    game: at % 6 === 3 ? programmed : quick,
  }));

  const { items } = await api.post('/v1/matches/batch?wait=30', { matches });
  const ids = items.flatMap(({ id, home }: any) => (home.program ? `'${id}'` : []));

  expect(new Set(items.map(({ status }: any) => status))).toEqual(new Set(['COMPLETED']));
  expect(await database.sql(`SELECT attempt FROM runs WHERE id IN (${ids.join()})`)).toEqual(
    Array(4).fill({ attempt: 1 }),
  );
});

test("a tournament's matches play its programs, whose sources it alone holds", async () => {
  const thrower = javascript('function decide() { throw new Error("No") }');
  const entrants = [{ program: thrower }, { random: true, program: KITER }, {}];
  const input = { format: 'ROUND_ROBIN', game: { battleBots: { entrants } } };
  const tournament = await api.post('/v1/tournaments?wait=30', input);
  const matches = await api.all(`/v1/matches?parentId=${tournament.id}`);
  const forfeited = matches.find(({ home }) => home.name === 'Entrant 1');
  const { hash } = tournament.entrants[0].program;

  expect(tournament.standings[2]).toMatchObject({ entrant: { index: 0 }, lost: 4 });
  expect((await programLog(api, forfeited)).error.message).toContain('No');
  expect(await database.sql(`SELECT "runId" FROM run_programs WHERE hash = '${hash}'`)).toEqual([
    { runId: tournament.id },
  ]);

  await api.delete(`/v1/tournaments/${tournament.id}`);
  expect(await database.sql(`SELECT 1 FROM program_sources WHERE hash = '${hash}'`)).toEqual([]);
});

describe('records and ratings', () => {
  const SABOTEUR = javascript('function decide() { throw 1 }');
  let programId: string;
  let ours: string;
  let theirs: string;
  const play = (home: object, away: object = {}, rules?: object) =>
    api.play({ game: duel({ id: ours, ...home }, { id: theirs, ...away }, rules).game });

  beforeAll(async () => {
    programId = (await saveProgram(api, 'Champion', SABOTEUR)).id;
    await api.patch(`/v1/programs/${programId}`, KITER);
    ours = (await api.post('/v1/bots', { name: 'Ours', programId })).id;
    theirs = (await api.post('/v1/bots', { name: 'Theirs' })).id;
  });

  test('count a saved bot that its own program plays', async () => {
    const counted = { rated: true, countsForRecords: true };

    expect(await play({})).toMatchObject(counted);
    expect(await play({ programId })).toMatchObject(counted);
    expect(
      (await api.all('/v1/leaderboards/battleBots')).map((one) => one.ratedRecord.played),
    ).toEqual([2, 2]);
  });

  test('cannot be gamed with another program, an old revision or too little fuel', async () => {
    const before = await api.all('/v1/leaderboards/battleBots');
    const entrants = [{ id: ours }, { id: theirs, program: SABOTEUR }];
    const tournament = { format: 'ROUND_ROBIN', game: { battleBots: { entrants } } };

    const matches = [
      await play({}, { program: SABOTEUR }),
      await play({ program: SABOTEUR }),
      await play({ programId, programRevision: 1 }),
      await play({}, {}, { matchFuel: 10_000 }),
    ];

    for (const match of matches) {
      expect(match).toMatchObject({
        rated: false,
        countsForRecords: false,
        result: { reason: 'FORFEIT' },
      });
    }
    expect(matches[0].unratedReason).toBe('"Theirs" is played by a program other than its own.');
    expect(await api.post('/v1/tournaments?wait=30', tournament)).toMatchObject({
      status: 'COMPLETED',
      rated: false,
    });
    expect(await api.all('/v1/leaderboards/battleBots')).toEqual(before);
  });
});
