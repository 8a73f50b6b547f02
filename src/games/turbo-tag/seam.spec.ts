import fc from 'fast-check';
import { commandedPlayer, wildDecider, type Decide } from '../../../test/support/commanding.js';
import { SeededRandom } from '../../engine/random.js';
import { turboTag as game } from './game.js';
import { configOf } from './rules/configs.fixture.js';
import { clearedField, place } from './rules/match.fixture.js';
import { show, type PublicSight } from './rules/public-sight.js';
import { Referee } from './rules/referee.fixture.js';
import { giveBall } from './rules/state.js';

const CONFIG = configOf(5, 5, { tagPercent: 100 });
const allStand = ({ players }: PublicSight) =>
  Object.fromEntries(players.map(({ id }) => [id, { pace: 0 }]));

/** home-0 has the ball on the centre spot, which is (20, 10), and all the others stand. */
function ordered(order: object) {
  const match = clearedField(CONFIG);
  const me = place(match.home.players[0], 0, 0);
  giveBall(match, me);
  const play = commandedPlayer(game, CONFIG, match, new SeededRandom('orders'), {
    HOME: (sight) => ({ ...allStand(sight), 'home-0': order }),
    AWAY: allStand,
  });
  return { match, me, play, shown: () => game.view(match).entities[0]! };
}

describe('moveTo', () => {
  it('is in the coordinates of the frames, and stops there', () => {
    const { play, shown } = ordered({ moveTo: { x: 25, y: 4 } });

    expect(play(40)).toEqual([]);
    expect(shown()).toMatchObject({ x: 25, y: 4 });
  });

  it('keeps to its pace', () => {
    const { me, play } = ordered({ moveTo: { x: 40, y: 10 }, pace: 0.5 });

    play(5);
    expect(me.vx).toBeCloseTo(0.375, 9);
  });

  it('beyond the wall is out of bounds once, and onto it is not', () => {
    expect(ordered({ moveTo: { x: 20, y: -3 } }).play(60)).toEqual([
      { type: 'OUT_OF_BOUNDS', player: 'home-0', side: 'HOME', x: 20, y: 0 },
    ]);
    expect(ordered({ moveTo: { x: 20, y: 0 } }).play(60)).toEqual([]);
  });
});

describe('a throw', () => {
  it('at the goal from near it scores', () => {
    const { match, me, play } = ordered({ shootAt: { x: 40, y: 10 } });
    giveBall(match, place(me, 18, 0));

    expect(play(3)).toMatchObject([{ type: 'GOAL_ATTEMPT' }, { type: 'GOAL', side: 'HOME' }]);
  });

  it('to a team-mate reaches it, and comes before a shot', () => {
    const { match, play } = ordered({ passTo: 'home-1', shootAt: { x: 40, y: 10 } });
    place(match.home.players[1], -5, 0);

    expect(play(3)).toMatchObject([{ type: 'PASS', target: 'home-1' }, { type: 'PASS_CAUGHT' }]);
  });

  it('goes where a pass is aimed', () => {
    const { match, play } = ordered({ passTo: 'home-1', passAt: { x: 20, y: 20 } });

    play();
    expect(match.ball.vy).toBeGreaterThan(5 * Math.abs(match.ball.vx));
  });

  it.each(['home-0', 'away-0', 'ball'])('to %s is not granted', (passTo) => {
    expect(ordered({ passTo }).play(3)).toEqual([]);
  });
});

it('grants a tag only on an enemy in reach, and then shows that it must wait', () => {
  const [far, mate, near] = ['away-1', 'home-1', 'away-0'].map((tag) => {
    const { match, play } = ordered({ tag });
    place(match.home.players[1], 0.5, 0);
    place(match.away.players[0], 0.5, 0);
    return { events: play(3), me: show(match, 'HOME').players[0] };
  });

  expect([far!.events, mate!.events]).toEqual([[], []]);
  expect(near!.events).toMatchObject([{ type: 'TAG', tagger: 'home-0', target: 'away-0' }]);
  expect(near!.me).toMatchObject({
    stolenBands: 1,
    mayTag: ['away-1', 'away-2', 'away-3', 'away-4'],
  });
});

it.each([
  [{ moveTo: { x: 1, y: 1 }, activity: 'guarding' }, 'guarding'],
  [{ moveTo: { x: 1, y: 1 } }, 'supporting'],
  [{ tag: 'away-0' }, 'hunting'],
  [{ shootAt: { x: 1, y: 1 } }, 'waiting'],
])('shows a player without the ball under %j as %s', (order, activity) => {
  const { match, play, shown } = ordered(order);
  giveBall(match, match.home.players[1]!);

  play();
  expect(shown().activity).toBe(activity);
});

it('swaps the goals at half time', () => {
  const config = configOf(5, 5, { halfSeconds: 1 });
  const random = new SeededRandom('halves');
  const sights: PublicSight[] = [];
  const AWAY: Decide<PublicSight> = (sight) => void sights.push(sight);
  commandedPlayer(game, config, game.setup(config, random), random, { AWAY })(Infinity);
  const [left, right] = [0, 40].map((x) => ({ x, y: 10 }));

  expect([sights[0], sights.at(-1)]).toMatchObject([
    { half: 1, ticksLeft: 8, forward: -1, goal: right, enemyGoal: left },
    { half: 2, ticksLeft: 1, forward: 1, goal: left, enemyGoal: right },
  ]);
});

it('keeps to the referee, the field and the speed limit under any orders', () => {
  const seen = new Set<string>();
  const property = fc.property(fc.string(), (seed) => {
    const config = configOf(5, 6, { halfSeconds: 60 });
    const random = new SeededRandom(seed);
    const match = game.setup(config, random);
    const wild = wildDecider(game, random);
    const play = commandedPlayer(game, config, match, random, { HOME: wild, AWAY: wild });
    const referee = new Referee({ HOME: 5, AWAY: 6 });
    while (!game.outcome(match)) {
      for (const event of play()) {
        seen.add(event.type);
        referee.watch(event, match.tick);
      }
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
      HOME: game.score(match, 'HOME'),
      AWAY: game.score(match, 'AWAY'),
    });
    return true;
  });

  fc.assert(property, { seed: 1, numRuns: 15 });
  expect([...seen]).toEqual(
    expect.arrayContaining(['TAG', 'PASS', 'GOAL_ATTEMPT', 'OUT_OF_BOUNDS']),
  );
});
