import * as engine from './index.js';

const DUEL = { home: { weapon: { range: 4 } }, away: { weapon: { damage: 2 } } };
const SHORT_MATCHES = {
  rpg: { home: { random: true }, away: { random: true }, rules: { gold: 600 } },
  battleBots: DUEL,
  captureTheFlag: { home: { size: 6 }, away: { size: 6 }, rules: { timeLimitSeconds: 60 } },
  turboTag: { home: { size: 5 }, away: { size: 5 }, rules: { halfSeconds: 60 } },
};

const setUp = (game: object) => engine.setUpMatch({ seed: 'stepped', game });
const chase = (sight: any) => ({ face: sight.enemy, drive: sight.gap > 3.5 ? 1 : -1 });

function playOut(match: engine.SteppedMatch, decide: (sight: any) => object | null) {
  while (!match.result) {
    const sight = match.sight('HOME');
    match.step({ HOME: sight && decide(sight) });
  }
  return match.replay();
}

test.each(Object.entries(SHORT_MATCHES))(
  '%s with no orders is the usual match',
  async (id, sides) => {
    const setup = await setUp({ [id]: sides });
    const replay = playOut(engine.startMatch(setup), () => null);
    expect(replay.result).toEqual(engine.playMatch(setup).result);
  },
);

test('the result is a replay that holds the orders, and verifies from its file', async () => {
  const setup = await setUp({ battleBots: DUEL });
  const match = engine.startMatch(setup);
  const text = engine.writeReplayFile(playOut(match, chase));
  const replay = engine.readReplayFile(text);

  expect(engine.writeReplayFile(match.replay())).toBe(text);
  expect(JSON.parse(text).formatVersion).toBe(2);
  expect(JSON.parse(engine.writeReplayFile(engine.playMatch(setup))).formatVersion).toBe(1);
  expect(replay.result.logHash).not.toBe(engine.playMatch(setup).result.logHash);
  expect(engine.verifyReplay(replay)).toMatchObject({
    verified: true,
    message: expect.stringContaining('recorded orders'),
  });
  expect([...engine.playBack(replay)].at(-1)).toEqual(match.moment);

  for (const chunk of replay.chunks) chunk.orders = { HOME: [], AWAY: [] };
  expect(engine.verifyReplay(replay).verified).toBe(false);
});

test('a caller plays as its program would, and can meet one', async () => {
  const program = { language: 'javascript', source: `const decide = ${String(chase)}` };
  const rival = { ...DUEL.away, program };
  const stepped = playOut(
    engine.startMatch(await setUp({ battleBots: { ...DUEL, away: rival } })),
    chase,
  );
  const played = engine.playMatch(
    await setUp({ battleBots: { home: { ...DUEL.home, program }, away: rival } }),
  );
  expect(stepped.result).toEqual(played.result);
  expect(stepped.programLogs).toEqual({ AWAY: played.programLogs!.AWAY });
});

test('nothing that a caller changes or gets wrong reaches the match', async () => {
  const setup = await setUp({ battleBots: DUEL });
  const match = engine.startMatch(setup);
  const sight: any = match.sight('HOME');
  sight.rules.arenaSize = sight.me.weapon.damage = 99;
  match.moment.frame.entities[0]!.x = -1;

  expect(() => match.step({ HOME: { drive: NaN } })).toThrow(
    'HOME: In the answer, drive must be a number, but is NaN.',
  );
  expect(() => match.step({ drive: 1 } as never)).toThrow('Unknown side "drive"');
  expect(() => match.sight('home' as never)).toThrow('"HOME" or "AWAY"');
  expect(() => match.replay()).toThrow('not over');
  expect(playOut(match, chase).result).toEqual(playOut(engine.startMatch(setup), chase).result);
  expect(match.sight('HOME')).toBeNull();
  expect(() => match.step()).toThrow('The match is over.');
});
