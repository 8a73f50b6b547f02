import { MAX_RETRY_AFTER_SECONDS, pauseSeconds, readRetryAfter } from './retry-schedule.js';

const SCHEDULE = [10, 100];

test('pauses follow the schedule, a tenth either way, until it runs out', () => {
  expect(pauseSeconds(SCHEDULE, 1, 0, 0)).toBeCloseTo(9);
  expect(pauseSeconds(SCHEDULE, 2, 0, 1)).toBeCloseTo(110);
  expect(pauseSeconds(SCHEDULE, 3, 60, 0.5)).toBeNull();
});

test('Retry-After lengthens a pause, and never shortens one', () => {
  expect(pauseSeconds(SCHEDULE, 1, 60, 0)).toBe(60);
  expect(pauseSeconds(SCHEDULE, 2, 60, 0.5)).toBe(100);
});

test.each([
  ['120', 120],
  [['7', '9'], 7],
  ['Tue, 01 Jan 2030 00:01:00 GMT', 60],
  ['Mon, 31 Dec 2029 00:00:00 GMT', 0],
  ['9'.repeat(400), MAX_RETRY_AFTER_SECONDS],
  ['-5', 0],
  ['soon', 0],
  [undefined, 0],
])('reads Retry-After, case %#', (header, seconds) => {
  expect(readRetryAfter(header, Date.UTC(2030, 0))).toBe(seconds);
});
