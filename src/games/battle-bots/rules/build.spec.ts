import { SeededRandom } from '../../../engine/random.js';
import { drawBuild, legalBuilds } from './build-space.js';
import { checkPoints, pointsOf } from './build.js';
import { bot } from './configs.fixture.js';

test.each([
  [{}, 0],
  [{ health: 2 }, 1],
  [{ damage: 2 }, 1],
  [{ range: 2 }, 1],
  [{ accuracyPercent: 30 }, 1],
  [{ rechargeSeconds: 2 }, -1],
  [{ rechargeSeconds: 9 }, -8],
  [{ radius: 1 }, 0],
  [{ damage: 5, range: 1, rechargeSeconds: 5 }, 0],
])('%j costs %d points', (numbers, points) => {
  expect(pointsOf(bot('HOLD', numbers))).toBe(points);
});

test('the check accepts exactly the 11,124 listed builds, of which 2,808 spend all 6', () => {
  const accepted = new Set<string>();
  for (let health = 1; health <= 16; health++)
    for (let damage = 1; damage <= 16; damage++)
      for (let range = 1; range <= 16; range++)
        for (let accuracyPercent = 20; accuracyPercent <= 100; accuracyPercent += 10)
          for (let rechargeSeconds = 1; rechargeSeconds <= 9; rechargeSeconds++) {
            const build = {
              chassis: { health, radius: 0.5 },
              weapon: { damage, range, accuracyPercent, rechargeSeconds },
            };
            if (checkPoints(build).length === 0) accepted.add(JSON.stringify(build));
          }
  const listed = legalBuilds();

  expect(accepted.size).toBe(11_124);
  expect(listed.map((build) => JSON.stringify(build)).sort()).toEqual([...accepted].sort());
  expect(listed.filter((build) => pointsOf(build) === 6)).toHaveLength(2808);
});

test.each([0, 6, 20])('a random build spends all of %d points', (maxPoints) => {
  const builds = ['a', 'b', 'c'].map((seed) => drawBuild(maxPoints, new SeededRandom(seed)));

  expect(builds.map(pointsOf)).toEqual([maxPoints, maxPoints, maxPoints]);
  expect(builds[0]).not.toEqual(builds[1]);
});
