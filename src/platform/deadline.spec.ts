import { setImmediate as nextTurn } from 'node:timers/promises';
import { succeedsWithin } from './deadline.js';

const HOUR = 3_600_000;

test('tells a success from a failure without waiting for the time to pass', async () => {
  expect(await succeedsWithin(HOUR, Promise.resolve())).toBe(true);
  expect(await succeedsWithin(HOUR, Promise.reject(new Error('Refused')))).toBe(false);
});

test('with no time at all, work that is already done still counts', async () => {
  expect(await succeedsWithin(0, Promise.all([]))).toBe(true);
});

test.each([0, 1])('gives up after %i ms, and ignores a late failure', async (milliseconds) => {
  let fail!: (error: Error) => void;
  const work = new Promise((_resolve, reject) => (fail = reject));

  expect(await succeedsWithin(milliseconds, work)).toBe(false);
  fail(new Error('Too late'));
  await nextTurn();
});
