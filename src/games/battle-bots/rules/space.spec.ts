import { SeededRandom } from '../../../engine/random.js';
import { checkPoints } from './build.js';
import { space } from './space.js';

const bots = space({ maxPoints: 6 });

test('the space is every legal build with every tactic, and varying stays in it', () => {
  const random = new SeededRandom('bots');
  const varied = Array.from({ length: 500 }, () =>
    bots.lineupOf(bots.vary(bots.draw(random), random)),
  );

  expect(bots.size).toBe(3 * 11_124);
  expect(varied.flatMap((bot) => checkPoints(bot))).toEqual([]);
});
