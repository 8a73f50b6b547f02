import { misfits } from '../support/openapi-checks.js';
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

test('the equilibrium at 600 gold is the lone ArchMage, until a sweep prices it out', async () => {
  const { goal, result } = await runToEnd(server, 'searches', {
    seed: 's',
    goal: 'EQUILIBRIUM',
    trials: 10_000,
    sweep: { path: 'rules.classOverrides[0].cost', values: [700] },
    game: atGold(600, { classOverrides: [{ class: 'ARCHMAGE' }] }),
  });

  expect(goal).toBe('EQUILIBRIUM');
  expect(result).toMatchObject({
    exhaustive: true,
    equilibrium: {
      mix: [{ name: 'ArchMage', entrant: party('ARCHMAGE'), share: 1 }],
      counter: { score: { estimate: 0 } },
      verdict: 'DOMINANT',
      summary: expect.stringContaining('One build dominates: ArchMage.'),
    },
  });
  expect(result.ranking[0]).toMatchObject({ name: 'ArchMage', score: { estimate: 0.5 } });
  expect(result.sweep[0].result.equilibrium.mix[0].name).toBe('Fighter ×6');
});

test("proposed prices keep the caller's overrides, and can be sent back in both APIs", async () => {
  const drain = await api.post('/v1/abilities', {
    name: 'Leech',
    target: 'ENEMY',
    effects: [{ type: 'DRAIN', amount: 150 }],
  });
  const leech = await api.post('/v1/character-classes', {
    name: 'Leech',
    cost: 100,
    health: 700,
    abilityIds: [drain.id],
  });
  const outside = { class: 'bard', health: 5 };
  const run = await runToEnd(server, 'searches', {
    seed: 's',
    goal: 'PRICES',
    trials: 100_000,
    prices: { step: 20, minCost: 50 },
    game: atGold(400, {
      classes: ['Fighter', leech.id],
      classOverrides: [outside, { class: 'fighter', health: 400 }],
    }),
  });
  const { rules, costs, budgets } = run.result.prices;
  const [{ before, after }] = budgets;

  expect(misfits({ $ref: '#/components/schemas/Search' }, run)).toEqual([]);
  expect(run.result.prices).toMatchObject({ step: 20, minCost: 60, maxCost: 400, unplaced: [] });
  expect(before.classes).toMatchObject([
    { standing: 'OUTCLASSED' },
    { standing: 'FLOODS', members: 4 },
  ]);
  expect(after).toMatchObject({ rules, places: 2 });
  expect(rules.classOverrides).toEqual([
    { class: 'FIGHTER', health: 400, cost: costs[0].after },
    { class: leech.id, cost: costs[1].after },
    outside,
  ]);

  const { search: read } = await api.graphql(`{ search(id: "${run.id}") { result { prices {
    rules typedRules { rpg { gold exactGold classes classOverrides { class cost health mana } } } } } } }`);
  const { prices } = read.result;
  const sides = { home: after.classes[0].team.entrant, away: { random: true } };
  const played = await api.play({ seed: 's', game: { rpg: { ...sides, rules } } });
  for (const sent of [prices.rules, prices.typedRules.rpg]) {
    const { submitMatch } = await api.graphql(
      'mutation ($input: MatchInput!) { submitMatch(input: $input, waitSeconds: 30) { result { logHash } } }',
      { input: { seed: 's', game: { rpg: { ...sides, rules: sent } } } },
    );
    expect(submitMatch.result.logHash).toBe(played.result.logHash);
  }
  expect((await api.play(before.mix[0].example)).status).toBe('COMPLETED');
  const again = await runToEnd(server, 'searches', { ...after.equilibriumSearch, trials: 2000 });
  expect(again.result.spaceSize).toBe(after.spaceSize);
});

const pricing = (prices: object, rules = {}) => ({
  goal: 'PRICES',
  prices,
  game: { rpg: { rules } },
});

test.each([
  [{ goal: 'PRICES', game: { turboTag: {} } }, 'goal', /Turbo Tag has no classes to price/],
  [{ prices: {}, game: atGold(600) }, 'prices', /Needs goal to be PRICES/],
  [{ ...pricing({}), top: 3 }, 'top', /takes no top/],
  [{ ...pricing({}), trials: 1000 }, 'trials', /5 classes at one budget takes from 250000/],
  [{ ...pricing({ maxCost: 10 }), trials: 1e7 }, 'trials', /limit for one run/],
  [pricing({}, { classes: ['MAGE', 'mage'] }), 'game.rpg.rules.classes', /at least two/],
  [pricing({ budgets: [600] }, { gold: 800 }), 'game.rpg.rules.gold', /not one of prices.budgets/],
  [pricing({ budgets: [600, 650] }), 'prices.budgets[1]', /exactly 650/],
  [pricing({ budgets: [600, 600] }), 'prices.budgets[1]', /listed twice/],
  [pricing({ step: 70 }), 'prices.step', /1200 is not a multiple of 70/],
  [pricing({ step: 1 }, { gold: 5000 }), 'prices.step', /at least 3/],
  [pricing({ minCost: 101, maxCost: 109 }), 'prices.minCost', /No multiple of 10/],
  [pricing({ minCost: 2000 }), 'prices.minCost', /would buy nobody/],
  [
    { goal: 'EQUILIBRIUM', game: { rpg: { opponents: [party('MAGE')] } } },
    'game.rpg.opponents',
    /finds its own opponents/,
  ],
  [
    { goal: 'EQUILIBRIUM', game: { battleBots: { arena: { bots: [{}, {}] } } } },
    'game.battleBots.arena',
    /Leave out arena/,
  ],
  [{ goal: 'EQUILIBRIUM', game: atGold(600), trials: 999 }, 'trials', /at least 1000/],
  [{ goal: 'EQUILIBRIUM', game: { turboTag: {} }, trials: 1e9 }, 'trials', /limit for one run/],
  [{ goal: 'BEST', game: atGold(600) }, 'goal', /RANKING, EQUILIBRIUM/],
  [
    { game: { rpg: { opponents: [party('MAGE')], opponentShares: [1, 2] } } },
    'game.rpg.opponentShares',
    /each of opponents: 1, not 2/,
  ],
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
