import fc from 'fast-check';
import { commandedPlayer, wildDecider } from '../../../test/support/commanding.js';
import { distance } from '../../engine/geometry.js';
import { SeededRandom } from '../../engine/random.js';
import { battleBots as game } from './game.js';
import { bot, configOf } from './rules/configs.fixture.js';
import { NO_HITS } from './rules/duel.fixture.js';
import { show } from './rules/public-sight.js';
import { dot } from './rules/state.js';

/** HOME starts at (14, 15), facing along x, with an enemy in range that holds its fire. */
function ordered(order: object, ticks = 1) {
  const config = configOf(bot('HOLD'), bot('HOLD'), { startDistance: 1 });
  const duel = game.setup(config, NO_HITS);
  const decides = { HOME: () => order, AWAY: () => ({ fire: false }) };
  const events = commandedPlayer(game, config, duel, NO_HITS, decides)(ticks);
  return { events, sight: show(duel, 'HOME'), shown: game.view(duel).entities[0]! };
}

it.each([
  [1, 0.2],
  [0.5, 0.1],
  [40, 0.2],
  [-1, -0.1],
  [-0.5, -0.05],
])('drive %d goes %d in a tick', (drive, way) => {
  const { me, gap } = ordered({ drive }).sight;

  expect(me.x).toBeCloseTo(14 + way, 9);
  expect(me.speed).toBeCloseTo(way, 9);
  expect(gap).toBeCloseTo(1 - way, 9);
});

it('turns towards a place as fast as it may, and keeps its heading for its own', () => {
  const face = { x: 14, y: 20 };

  expect(ordered({ face }).sight.me.heading).toBeCloseTo(18, 6);
  expect(ordered({ face }, 9).sight.me).toMatchObject({ x: 14, y: 15, heading: 90 });
  expect(ordered({ face: { x: 14, y: 15 } }).sight.me.heading).toBe(0);
});

it('fires unless it is told not to', () => {
  const { events, sight } = ordered({ drive: 0 });

  expect(events).toMatchObject([{ type: 'SHOT', shooter: 'home-0' }]);
  expect(sight).toMatchObject({ me: { ticksToCharge: 10 }, enemy: { ticksToCharge: 0 } });
  expect(ordered({ fire: false }, 5).events).toEqual([]);
});

it('shows the activity that an order names, or else what the bot did', () => {
  expect(ordered({ drive: -1, fire: false, activity: 'aiming' }).shown.activity).toBe('aiming');
  expect(ordered({ drive: -1, fire: false }).shown.activity).toBe('retreating');
});

it('under any orders, bots keep apart, in the arena, and to their speed, turn and recharge', () => {
  const property = fc.property(fc.string(), (seed) => {
    const rules = { arenaSize: 10, timeLimitSeconds: 30, startDistance: 0.5 };
    const config = configOf(bot('CHARGE'), bot('KITE'), rules);
    const random = new SeededRandom(seed);
    const duel = game.setup(config, random);
    const bots = [duel.home.self, duel.away.self] as const;
    const wild = wildDecider(game, random);
    const play = commandedPlayer(game, config, duel, random, { HOME: wild, AWAY: wild });
    for (let tick = 1; !duel.outcome; tick++) {
      const before = bots.map(({ x, y, facing }) => ({ x, y, facing: { ...facing } }));
      play();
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

  expect(fc.check(property, { seed: 1, numRuns: 30 }).counterexample).toBeNull();
});
