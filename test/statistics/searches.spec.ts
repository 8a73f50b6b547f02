import { battleBots } from '../../src/games/battle-bots/game.js';
import { party } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { runToEnd } from '../support/split-runs.js';

const server = useSharedServer();
const { api } = server;

const search = async (game: object, more = {}) =>
  (await runToEnd(server, 'searches', { seed: 's', game, ...more })).result;
const atGold = (gold: number, rules = {}) => ({ rpg: { rules: { gold, ...rules } } });

async function expectExampleWin({ example, entrant }: any) {
  const { winner } = (await api.play(example)).result;
  const [sides] = Object.values<any>(example.game);
  expect(sides[winner.toLowerCase()]).toMatchObject(entrant);
}

test('600 gold gives the known order and scores', async () => {
  const known = {
    ArchMage: 1,
    'Fighter ×6': 0.902,
    'Fighter ×4 + Mage': 0.75,
    'Mage ×3': 0.719,
    'Fighter ×4 + Berserker': 0.662,
  };

  const { ranking, traits, ...rest } = await search(atGold(600), { trials: 200_000 });

  expect(rest).toMatchObject({ candidates: 14, exhaustive: true, megaBot: null });
  expect(ranking.map(({ name }: any) => name)).toEqual(Object.keys(known));
  for (const [place, score] of Object.values(known).entries()) {
    expect(ranking[place].score.low).toBeLessThanOrEqual(score);
    expect(ranking[place].score.high).toBeGreaterThanOrEqual(score);
    expect(ranking[place].tiedWith).toEqual([]);
    await expectExampleWin(ranking[place]);
  }
  expect(ranking[0]).toMatchObject({ entrant: party('ARCHMAGE'), beatenBy: [] });
  expect(ranking[1].beatenBy[0].name).toBe('ArchMage');
  expect(ranking[0].headToHead.map(({ estimate }: any) => estimate)).toEqual([0.5, 1, 1, 1, 1]);
  expect(ranking[1].headToHead[0].estimate).toBe(0);
  expect(traits[0]).toMatchObject({
    parameter: 'class',
    value: 'ARCHMAGE',
    score: { estimate: 1 },
  });
});

test('a search against an opponent finds its counter, for the same gold', async () => {
  const opponents = [{ name: 'Wall', ...party(...Array<string>(12).fill('FIGHTER')) }];

  const { ranking } = await search({ rpg: { opponents } }, { trials: 20_000, top: 1 });

  expect(ranking).toMatchObject([
    { name: 'Necromancer ×3', against: [{ name: 'Wall', score: ranking[0].score }] },
  ]);
});

test("a user's class that copies a built-in one ties with it", async () => {
  const { id } = await api.post('/v1/character-classes', {
    name: 'Twin',
    cost: 100,
    health: 1200,
    strength: 100,
    abilities: ['STRIKE'],
  });

  const { ranking } = await search(atGold(200, { classes: ['FIGHTER', id] }), { trials: 4000 });

  expect(ranking.map(({ tiedWith }: any) => tiedWith)).toEqual([
    [2, 3],
    [1, 3],
    [1, 2],
  ]);
});

test.each([
  atGold(5000, { formation: true, classes: ['FIGHTER', 'MAGE', 'BARD', 'ARCHER', 'ASSASSIN'] }),
  { captureTheFlag: { size: 6, rules: { timeLimitSeconds: 90 } } },
  { turboTag: { size: 6, rules: { halfSeconds: 30, attributeBudget: 10 } } },
])('a large space is sampled, and its winner can play: %j', async (game) => {
  const { ranking, candidates, spaceSize, exhaustive } = await search(game, {
    trials: 400,
    top: 2,
  });

  expect([ranking.length, exhaustive]).toEqual([2, false]);
  expect(candidates).toBeLessThan(spaceSize);
  await expectExampleWin(ranking[0]);
});

describe('an equilibrium', () => {
  const goal = 'EQUILIBRIUM';

  test('of bots has no counter over 0.6 in a fresh search', async () => {
    const { mix } = (await search({ battleBots: {} }, { goal, trials: 150_000 })).equilibrium;
    const battleBots = {
      opponents: mix.map(({ entrant }: any) => entrant),
      opponentShares: mix.map(({ share }: any) => share),
    };

    const { ranking } = await search({ battleBots }, { seed: 'fresh', trials: 80_000, top: 1 });

    expect(mix.length).toBeGreaterThan(2);
    expect(ranking[0].score.high).toBeLessThan(0.6);
    // A search that found nothing near a half would prove nothing.
    expect(ranking[0].score.estimate).toBeGreaterThan(0.45);
    await expectExampleWin(mix[0]);
  }, 240_000);

  test.each([
    { captureTheFlag: { rules: { timeLimitSeconds: 20 } } },
    { turboTag: { size: 2, rules: { halfSeconds: 10, minPlayers: 2 } } },
  ])('of roles has members that can play: %j', async (game) => {
    const { mix, counter } = (await search(game, { goal, trials: 1000 })).equilibrium;

    expect(mix.reduce((sum: number, { share }: any) => sum + share, 0)).toBeCloseTo(1);
    expect(counter.headToHead).toHaveLength(mix.length);
    expect((await api.play(mix[0].example)).status).toBe('COMPLETED');
  });
});

describe('with the example bots', () => {
  let bots: { id: string }[];
  beforeAll(async () => {
    await api.post('/v1/entrants/import', { text: battleBots.examples });
    bots = (await api.all('/v1/bots')).map(({ id }) => ({ id }));
  });

  test('the best bot beats each on fresh seeds', async () => {
    const [best] = (await search({ battleBots: {} }, { trials: 150_000, top: 1 })).ranking;

    expect(bots).toHaveLength(5);
    for (const away of bots) {
      const { result } = await runToEnd(server, 'experiments', {
        seed: 'fresh',
        game: { battleBots: { home: best.entrant, away } },
      });
      expect(result.homeWinRate.low).toBeGreaterThan(0.5);
    }
  }, 120_000);

  test('an arena ranks them, and its MegaBot can be saved', async () => {
    const { id, result } = await runToEnd(server, 'searches', {
      seed: 's',
      game: { battleBots: { arena: { bots, duels: 500 } } },
    });
    const { ranking, megaBot } = result;

    const saved = await api.post(`/v1/searches/${id}/mega-bot`);

    expect(saved.points).toBe(6);
    expect(ranking.reduce((sum: number, { score }: any) => sum + score.estimate, 0)).toBeCloseTo(
      2.5,
    );
    expect(megaBot.against.map((bot: any) => bot.id)).toEqual(ranking.map((bot: any) => bot.id));
    expect(megaBot.score.low).toBeGreaterThan(0.5);
    expect(saved).toMatchObject({ name: 'BattleMegaBot', ...megaBot.entrant });
    await expectExampleWin(megaBot);
  });
});
