import { bot, configOf } from './configs.fixture.js';
import { homeWinRate } from './duel.fixture.js';
import { TACTIC_NAMES } from './tactics.js';

const DUELS = 10_000;

test.each([
  [{ health: 7 }, { accuracyPercent: 80 }, 0.585829],
  [{ damage: 5, rechargeSeconds: 5 }, {}, 0.379393],
])('face to face, %j beats %j with chance %d', (home, away, chance) => {
  const config = configOf(bot('HOLD', home), bot('HOLD', away), { startDistance: 1 });
  const standardError = Math.sqrt((chance * (1 - chance)) / DUELS);

  expect(Math.abs(homeWinRate(config, DUELS) - chance)).toBeLessThan(3 * standardError);
});

test.each(TACTIC_NAMES)('HOME takes 47–53%% of 2,000 mirror duels under %s', (tactic) => {
  const rules = tactic === 'HOLD' ? { timeLimitSeconds: 5 } : {};

  expect(
    Math.abs(homeWinRate(configOf(bot(tactic), bot(tactic), rules), 2000) - 0.5),
  ).toBeLessThanOrEqual(0.03);
});

test('range decides a match-up', () => {
  const tank = bot('HOLD', { health: 7 });

  expect(homeWinRate(configOf(bot('CHARGE', { health: 2 }), tank), 300)).toBeLessThan(0.15);
  expect(homeWinRate(configOf(bot('CHARGE', { range: 2 }), tank), 300)).toBeGreaterThan(0.95);
});

test('tactic decides a match-up', () => {
  const cannon = { health: 2, damage: 5, accuracyPercent: 70, rechargeSeconds: 5 };
  const turret = bot('HOLD', { health: 5, accuracyPercent: 40 });

  expect(homeWinRate(configOf(bot('CHARGE', cannon), turret), 500)).toBeLessThan(0.4);
  expect(homeWinRate(configOf(bot('KITE', cannon), turret), 500)).toBeGreaterThan(0.6);
});
