import { battleBots } from '../game.js';
import { bot } from '../rules/configs.fixture.js';
import { faceOff, play, point } from '../rules/duel.fixture.js';
import type { Duel } from '../rules/state.js';

/** HOME's activities over some ticks, with each run of the same one given once. */
function activities(duel: Duel, ticks: number): string[] {
  const all = Array.from({ length: ticks }, () => {
    play(duel, 1);
    return battleBots.view(duel).entities[0]!.activity;
  });
  return all.filter((activity, index) => activity !== all[index - 1]);
}

test('HOLD turns and fires, but never drives', () => {
  const duel = faceOff(bot('HOLD'), bot('CHARGE'), 4);
  point(duel.home.self, 150);

  expect(activities(duel, 20)).toEqual(['aiming', 'firing', 'recharging']);
  expect(duel.home.self.distanceDriven).toBe(0);
});

test('CHARGE closes until it is in range, and stops there', () => {
  const duel = faceOff(bot('CHARGE', { range: 3, rechargeSeconds: 9 }), bot('HOLD'), 10.1);

  expect(activities(duel, 100)).toEqual(['approaching', 'firing', 'recharging']);
  expect(duel.home.gap).toBeCloseTo(2.95);
});

test('CHARGE follows a retreating bot without stopping and starting', () => {
  const duel = faceOff(bot('CHARGE'), bot('KITE'), 1);
  play(duel, 30);

  expect(new Set(activities(duel, 100))).toEqual(new Set(['approaching', 'firing']));
});

test('KITE backs away while it recharges, and is back at the edge as it charges', () => {
  const duel = faceOff(bot('KITE', { range: 4, rechargeSeconds: 3 }), bot('HOLD'), 4);

  expect(activities(duel, 31)).toEqual(['firing', 'retreating', 'approaching', 'firing']);
  expect(duel.home.gap).toBeCloseTo(3.95);
});

test('two KITEs do not twitch before they fire', () => {
  const duel = faceOff(bot('KITE', { range: 4 }), bot('KITE', { range: 4 }), 4);
  play(duel, 21);

  expect(activities(duel, 10)).toEqual(['retreating', 'approaching', 'firing']);
});

test('a chased KITE curves away from the walls, and keeps firing on time', () => {
  const duel = faceOff(bot('KITE', { range: 5 }), bot('CHARGE'), 5);
  const { self } = duel.home;
  let leastRoom = Infinity;
  for (let tick = 0; tick < 1000; tick++) {
    play(duel, 1);
    leastRoom = Math.min(leastRoom, self.x, self.y, 30 - self.x, 30 - self.y);
  }

  expect(leastRoom).toBeGreaterThan(2);
  expect(self.distanceDriven).toBeGreaterThan(95);
  expect(self.shots).toBe(100);
});
