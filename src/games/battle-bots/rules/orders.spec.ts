import fc from 'fast-check';
import { distance } from '../../../engine/geometry.js';
import { chance, SeededRandom } from '../../../engine/random.js';
import { scripted, tickPlayer, wildNumber } from '../../../engine/ticks.fixture.js';
import { battleBots } from '../game.js';
import { bot, configOf } from './configs.fixture.js';
import { faceOff, NO_HITS, play } from './duel.fixture.js';
import { dot, type Order, type Sight } from './state.js';

const charger = bot('CHARGE');
const silent = scripted(() => null);
const always = (order: Partial<Order>) =>
  scripted(({ bearing }: Sight) => ({ face: { ...bearing }, drive: 0, fire: true, ...order }));

test('orders alone drive a bot into range, and win the duel', () => {
  const duel = faceOff(bot('HOLD', { range: 3 }), charger, 10);
  play(duel, 3000, new SeededRandom('orders'), {
    HOME: always({ drive: 1 }),
    AWAY: always({ fire: false }),
  });

  expect(duel.outcome).toEqual({ winner: 'HOME', reason: 'DESTROYED' });
  expect(duel.away.self).toMatchObject({ shots: 0, distanceDriven: 0 });
});

test('a bot with no order stands, and fires at what is in front of it', () => {
  const duel = faceOff(charger, charger, 1);
  play(duel, 5, NO_HITS, { HOME: silent, AWAY: silent });

  expect(duel.home.self).toMatchObject({ shots: 1, distanceDriven: 0 });
});

test('an order to fire from out of range does nothing', () => {
  expect(
    play(faceOff(charger, charger, 9), 5, NO_HITS, { HOME: always({}), AWAY: silent }),
  ).toEqual([]);
});

test('an order whose numbers mean nothing neither turns nor drives', () => {
  const duel = faceOff(charger, charger, 10);
  const HOME = always({ face: { x: Infinity, y: NaN }, drive: NaN });
  play(duel, 5, NO_HITS, { HOME, AWAY: silent });

  expect(duel.home.self).toMatchObject({ x: 9.5, y: 15, facing: { x: 1, y: 0 } });
});

test('under any orders, bots keep apart, in the arena, and to their speed, turn and recharge', () => {
  const property = fc.property(fc.string(), (seed) => {
    const random = new SeededRandom(seed);
    const wild = scripted((): Order => ({
      face: { x: wildNumber(random, 1), y: wildNumber(random, 1) },
      drive: wildNumber(random, 0.5),
      fire: chance(random, 0.8),
    }));
    const rules = { arenaSize: 10, timeLimitSeconds: 30, startDistance: 0.5 };
    const duel = battleBots.setup(configOf(charger, charger, rules), random);
    const bots = [duel.home.self, duel.away.self] as const;
    const playTick = tickPlayer(battleBots, duel, { HOME: wild, AWAY: wild });
    for (let tick = 1; !duel.outcome; tick++) {
      const before = structuredClone(bots);
      playTick(random);
      const isLawful = bots.every(
        (now, index) =>
          Math.min(now.x, now.y, 10 - now.x, 10 - now.y) >= now.radius &&
          distance(now, before[index]!) <= (now.drive < 0 ? 0.1 : 0.2) + 1e-6 &&
          Math.abs(dot(now.facing, now.facing) - 1) < 1e-6 &&
          dot(now.facing, before[index]!.facing) >= Math.cos(Math.PI / 10) - 1e-6 &&
          now.shots <= Math.ceil(tick / now.rechargeTicks),
      );
      if (!isLawful || distance(...bots) < bots[0].radius + bots[1].radius - 1e-9) return false;
    }
    return true;
  });

  expect(fc.check(property, { seed: 1, numRuns: 40 }).counterexample).toBeNull();
});
