import fc from 'fast-check';
import { distance } from '../../../engine/geometry.js';
import { chance, pick, SeededRandom } from '../../../engine/random.js';
import { scripted, tickPlayer, wildNumber } from '../../../engine/ticks.fixture.js';
import { turboTag } from '../game.js';
import { configOf } from './configs.fixture.js';
import type { TurboTagEvent } from './events.js';
import { clearedField, place } from './match.fixture.js';
import { Referee } from './referee.fixture.js';
import { giveBall, standStill, type Match, type Order, type Sight } from './state.js';

const silent = scripted(() => null);

/** Plays with orders for home-0 alone, who starts at the centre with the ball. */
function ordered(
  ticks: number,
  decide: (sight: Sight) => Partial<Order>,
  match: Match = clearedField(),
) {
  giveBall(match, place(match.home.players[0], 0, 0));
  const HOME = scripted((sight: Sight) => [{ ...standStill(), ...decide(sight) }]);
  const playTick = tickPlayer(turboTag, match, { HOME, AWAY: silent });
  const random = new SeededRandom('orders');
  const events: TurboTagEvent[] = [];
  for (let tick = 0; tick < ticks; tick++) playTick(random, (event) => events.push(event));
  return { match, types: events.map(({ type }) => type) };
}

it('scores by orders alone, while those with none stand', () => {
  const { match, types } = ordered(40, ({ ball, rivals: { goal } }) => ({
    destination: { ...goal },
    pace: 1,
    throws: distance(ball, goal) < 3,
    aim: { ...goal },
  }));
  expect(types).toEqual(['GOAL_ATTEMPT', 'GOAL']);
  expect(match.players.slice(1).every(({ y }) => Math.abs(y) === 10)).toBe(true);
});

it('asks no one at a jump ball', () => {
  const match = turboTag.setup(configOf(5, 5), new SeededRandom('jump'));
  const askedAt: number[] = [];
  const HOME = scripted(({ tick }: Sight) => (askedAt.push(tick), null));
  const playTick = tickPlayer(turboTag, match, { HOME });
  for (let tick = 0; tick < 3; tick++) playTick(new SeededRandom('jump'));
  expect(askedAt).toEqual([2, 3]);
});

it.each<[string, (sight: Sight) => Partial<Order>]>([
  ['a run to nowhere', () => ({ destination: { x: NaN, y: NaN }, pace: 1 })],
  ['a run at no pace', () => ({ destination: { x: 9, y: 0 }, pace: NaN })],
  ['a throw at nothing', () => ({ throws: true, aim: { x: Infinity, y: 0 } })],
  [
    'a pass to itself',
    ({ ball }) => ({ throws: true, aim: { x: 9, y: 0 }, receiver: ball.holder }),
  ],
  ['a tag from afar', ({ rivals }) => ({ tag: rivals.players[0]! })],
  ['a tag on a made-up player', ({ rivals }) => ({ tag: { ...rivals.players[0]!, x: 0, y: 0 } })],
])('grants nothing of %s', (_, decide) => {
  const { match, types } = ordered(3, decide);
  expect(types).toEqual([]);
  expect(match.ball).toMatchObject({ phase: 'held', x: 0, y: 0 });
});

it('keeps to the referee, the field and the speed limit under any orders', () => {
  const seen = new Set<string>();
  const property = fc.property(fc.string(), (seed) => {
    const random = new SeededRandom(seed);
    const match = turboTag.setup(configOf(5, 6, { halfSeconds: 60 }), random);
    const anywhere = () => ({ x: wildNumber(random, 25), y: wildNumber(random, 12) });
    // Half of the runs are to the ball, so that players meet.
    const wild = scripted(({ ball }: Sight) =>
      match.players.map((): Order => ({
        activity: 'carrying',
        destination: chance(random, 0.5) ? { x: ball.x, y: ball.y } : anywhere(),
        pace: 1 + wildNumber(random, 1),
        tag: pick(random, match.players),
        throws: chance(random, 0.2),
        aim: anywhere(),
        receiver: chance(random, 0.5) ? pick(random, match.players) : null,
      })),
    );
    const referee = new Referee({ HOME: 5, AWAY: 6 });
    const playTick = tickPlayer(turboTag, match, { HOME: wild, AWAY: wild });
    while (!turboTag.outcome(match)) {
      playTick(random, (event) => {
        seen.add(event.type);
        referee.watch(event, match.tick);
      });
      const isLawful = [...match.players, match.ball].every(
        (one) =>
          Math.abs(one.x) <= 20 &&
          Math.abs(one.y) <= 10 &&
          Math.hypot(one.vx, one.vy) <= (one === match.ball ? 4 : 0.75) + 1e-9,
      );
      if (!isLawful) return false;
    }
    expect(referee.objections).toEqual([]);
    expect(referee.score).toEqual({
      HOME: turboTag.score(match, 'HOME'),
      AWAY: turboTag.score(match, 'AWAY'),
    });
    return true;
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
  expect([...seen]).toEqual(expect.arrayContaining(['TAG', 'PASS', 'GOAL_ATTEMPT', 'TURNOVER']));
});
