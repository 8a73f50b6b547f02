import fc from 'fast-check';
import { distance, TOLERANCE, type Point } from '../../../engine/geometry.js';
import { chance, SeededRandom } from '../../../engine/random.js';
import { scripted, wildNumber } from '../../../engine/ticks.fixture.js';
import { configOf, EVERY_OPTION } from './configs.fixture.js';
import { Trial } from './match.fixture.js';
import { isOnField } from './movement.js';
import type { Activity, Order, Orders, Sight } from './state.js';
import { view } from './view.js';

const silent = scripted(() => null);
const orderTo = (order: Partial<Order>): Order => ({
  dx: 0,
  dy: 0,
  sprint: false,
  activity: null,
  ...order,
});
const towards = (from: Point, to: Point) => orderTo({ dx: to.x - from.x, dy: to.y - from.y });

/** One raider a side, of which only HOME gives orders. */
function ordered(decide: (sight: Sight) => Orders): Trial {
  const config = configOf(['RAIDER'], ['RAIDER'], { guardRadius: 0 });
  return new Trial(config, 'orders', { HOME: scripted(decide), AWAY: silent })
    .put('home-0', 200, 300)
    .put('away-0', 700, 50);
}

test('orders alone fetch the flag, and a player with none stands', () => {
  const trial = ordered(({ players: [me], base, enemyFlag }) => [
    towards(me!, me!.hasFlag ? base : enemyFlag!),
  ]).play();

  expect(trial.types).toEqual(['FLAG_TAKEN', 'FLAG_CAPTURED']);
  expect(trial.player('away-0').distanceRun).toBe(0);
});

test.each([
  [{ dx: 0.5 }, 202],
  [{ dx: 900 }, 204],
  [{ dx: 1, sprint: true }, 204],
  [{ dx: NaN, dy: 1 }, 200],
])('the order %p takes a player who is no sprinter to x = %d', (order, x) => {
  expect(
    ordered(() => [orderTo(order)])
      .play(1)
      .player('home-0'),
  ).toMatchObject({ x, y: 300 });
});

test('no order moves an enemy, or a prisoner', () => {
  const flee = () => ordered(() => [orderTo({ dx: -1 }), orderTo({ dx: -1 })]);
  const jailed = flee().put('home-0', 760, 200, { status: 'JAILED' }).play(5);

  expect(jailed.match.players.map(({ distanceRun }) => distanceRun)).toEqual([0, 0]);
  expect(flee().put('home-0', 600, 200, { status: 'ESCORTED' }).play(60).types).toEqual(['JAILED']);
});

test.each([
  ['guarding', 'guarding'],
  ['carrying', 'returning'],
  ['jailed', 'waiting'],
])('a free player without the flag that claims to be %s is shown %s', (claim, activity) => {
  const { match } = ordered(() => [orderTo({ activity: claim as Activity })]).play(1);

  expect(view(match).entities[0]).toMatchObject({ activity });
});

test('a controller can order one player, and leave the rest to the playbook', () => {
  const trial = new Trial(configOf(['RAIDER', 'RAIDER'], []), 'orders', {
    HOME: (playbook) => ({
      decide: (sight) => (playbook.decide(sight) as Orders).with(0, orderTo({})),
    }),
  }).play();

  expect(trial.of('FLAG_CAPTURED')).toMatchObject([{ player: 'home-1' }]);
  expect(trial.player('home-0').distanceRun).toBe(0);
});

test('under any orders, all keep to the field, to their speed, out of obstacles and in jail', () => {
  const seen = new Set<string>();
  const property = fc.property(fc.string(), fc.boolean(), (seed, turncoats) => {
    const random = new SeededRandom(seed);
    // Half of the orders head for a flag, so that players meet and are caught.
    const wild = scripted(({ players, enemyFlag, base }: Sight) =>
      Array.from({ length: 14 }, (_, index) => {
        const me = players.find((player) => player.index === index);
        if (me && chance(random, 0.5)) return towards(me, me.hasFlag ? base : (enemyFlag ?? base));
        return orderTo({
          dx: wildNumber(random, 2),
          dy: wildNumber(random, 2),
          sprint: chance(random, 0.8),
        });
      }),
    );
    const small = { fieldWidth: 500, fieldHeight: 300, reach: 25, timeLimitSeconds: 60 };
    const config = configOf(6, 6, { ...EVERY_OPTION, ...small, visionRadius: 0, turncoats });
    const trial = new Trial(config, seed, { HOME: wild, AWAY: wild });
    let before = trial.match.players.map((player) => ({ ...player }));
    let isLawful = true;
    trial.play(Infinity, ({ players, obstacles, rules, home, away }) => {
      isLawful &&= players.every((now, index) => {
        const was = before[index]!;
        const stride = was.status === 'JAILED' ? 0 : now.sprinter && !was.isTired ? 6 : 4;
        return (
          isOnField(now.x, now.y, rules) &&
          distance(was, now) <= stride + TOLERANCE &&
          obstacles.every((one) => distance(one, now) >= one.radius - TOLERANCE) &&
          now.stamina >= 0 &&
          now.stamina <= 1 &&
          now.hasFlag === ((now.side === 'HOME' ? away : home).flag.carrier === now)
        );
      });
      before = players.map((player) => ({ ...player }));
    });
    for (const type of trial.types) seen.add(type);
    return isLawful;
  });

  expect(fc.check(property, { seed: 1, numRuns: 25 }).counterexample).toBeNull();
  expect([...seen]).toEqual(expect.arrayContaining(['JAILED', 'FLAG_TAKEN', 'OUT_OF_BOUNDS']));
});
