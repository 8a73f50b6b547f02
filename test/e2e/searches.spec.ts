import { DEMO_MATCH, party } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { runToEnd, underWay } from '../support/split-runs.js';

const server = useSharedServer();
const { api } = server;

const search = async (game: object, more = {}) =>
  (await runToEnd(server, 'searches', { seed: 's', game, ...more })).result;
const atGold = (gold: number, rules = {}) => ({ rpg: { rules: { gold, ...rules } } });

test('a sweep of an odd price keeps the class in play', async () => {
  const { sweep } = await search(
    atGold(600, { exactGold: false, classOverrides: [{ class: 'ARCHMAGE' }] }),
    {
      trials: 4000,
      sweep: { path: 'rules.classOverrides[0].cost', values: [555, 601] },
    },
  );

  expect(sweep.map(({ result }: any) => result.ranking[0].name)).toEqual([
    'ArchMage',
    'Fighter ×6',
  ]);
});

test('a space of one team ranks it at a half', async () => {
  expect((await search(atGold(100), { trials: 200 })).ranking).toMatchObject([
    { name: 'Fighter', score: { estimate: 0.5 }, beatenBy: [] },
  ]);
});

test.each([
  [{ game: atGold(150) }, 'game.rpg.rules.gold', /exactly 150/],
  [{ game: atGold(20_000) }, 'game.rpg.rules.gold', /at most 10000/],
  [{ game: { rpg: { maxUnspentGold: 5 } } }, 'game.rpg.maxUnspentGold', /exactGold/],
  [
    { game: { rpg: { opponents: [party('MAGE'), party('FIGHTER')] } } },
    'game.rpg.opponents[1]',
    /cost/,
  ],
  [{ game: { captureTheFlag: { size: 3 } } }, 'game.captureTheFlag.size', /6 to 50/],
  [{ game: atGold(1200), top: 50, trials: 200 }, 'trials', /at least 50000/],
  [{ game: { turboTag: {} }, trials: 1e9 }, 'trials', /limit for one run/],
  [{ game: { battleBots: { arena: { bots: [{}, {}] } } }, trials: 200 }, 'trials', /arena.duels/],
  [
    { game: { battleBots: { arena: { bots: [{}, { chassis: { health: 9 } }] } } } },
    'game.battleBots.arena.bots[1]',
    /at most 6 points/,
  ],
])('%j is refused', async (input, path, message) => {
  const { status, body } = await api.send('POST', '/v1/searches', input);

  expect(status).toBe(400);
  expect(body.errors).toEqual([{ path, message: expect.stringMatching(message) }]);
});

test('a match finishes during a long search, which has no MegaBot to save', async () => {
  const { id } = await api.post('/v1/searches', { game: atGold(1200), trials: 50_000_000 });
  const path = `/v1/searches/${id}`;
  await underWay(server, path);

  await api.play(DEMO_MATCH);

  expect((await api.get(path)).progress).toBeLessThan(0.1);
  expect((await api.send('POST', `${path}/mega-bot`)).body.code).toBe('WRONG_STATUS');
  await api.delete(path);
});
