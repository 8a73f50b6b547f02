import { useSharedServer } from '../support/shared-server.js';
import { completed, runToEnd, underWay } from '../support/split-runs.js';

const server = useSharedServer();
const { api } = server;

const NINE = [
  'FIGHTER',
  'BERSERKER',
  'MAGE',
  'NECROMANCER',
  'ARCHMAGE',
  'RANGER',
  'ASSASSIN',
  'BARD',
  'ARCHER',
];

/** By experiments, which share no code with a search's own scores. */
async function scoreAgainst(mix: any[], home: object, rules: object): Promise<number> {
  let score = 0;
  for (const { entrant: away, share } of mix) {
    const input = { seed: 'fresh', trials: 4000, game: { rpg: { home, away, rules } } };
    const { result } = await runToEnd(server, 'experiments', input);
    score += share * (result.homeWinRate.estimate + result.drawRate.estimate / 2);
  }
  return score;
}

test('at the proposed prices, seven of the nine classes hold their own against a fresh equilibrium', async () => {
  const { result } = await runToEnd(server, 'searches', {
    seed: 's',
    goal: 'PRICES',
    trials: 3_000_000,
    game: { rpg: { rules: { gold: 1200, classes: NINE } } },
  });
  const { rules, budgets } = result.prices;
  const [{ before, after }] = budgets;
  const fresh = await runToEnd(server, 'searches', {
    seed: 'fresh',
    goal: 'EQUILIBRIUM',
    trials: 400_000,
    game: { rpg: { rules } },
  });

  const placed = after.classes.filter(({ standing }: any) => standing === 'PLACED');
  const scores = await Promise.all(
    placed.map(({ team }: any) => scoreAgainst(fresh.result.equilibrium.mix, team.entrant, rules)),
  );

  expect(before.places).toBeLessThan(7);
  expect(scores.filter((score) => score >= 0.45).length).toBeGreaterThanOrEqual(7);
  for (const { class: key, team, members, cost } of placed) {
    expect(team.entrant.members.filter((member: any) => member.class === key)).toHaveLength(
      members,
    );
    expect(members * cost).toBeGreaterThanOrEqual(0.15 * 1200);
  }
}, 600_000);

test('a search for prices in formation is the same after a pause', async () => {
  const input = {
    seed: 's',
    goal: 'PRICES',
    trials: 300_000,
    prices: { budgets: [400, 600] },
    game: { rpg: { rules: { formation: true, classes: ['FIGHTER', 'MAGE', 'ARCHER'] } } },
  };
  const path = `/v1/searches/${(await api.post('/v1/searches', input)).id}`;
  await underWay(server, path);
  expect((await api.post(`${path}/pause`)).status).toBe('PAUSED');
  await api.post(`${path}/resume`);
  const { result } = await completed(server, path);

  expect(result).toEqual((await runToEnd(server, 'searches', input)).result);
  for (const { after } of result.prices.budgets) {
    expect(after.counter.entrant.members[0].row).toBe('FRONT');
    expect((await api.play(after.counter.example)).status).toBe('COMPLETED');
  }
});
