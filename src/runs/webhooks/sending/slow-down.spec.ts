import { slowedAfter } from './slow-down.js';

const NOW = 100_000;
const answered = (statusCode: number, retryAfterSeconds = 0, startedAt = NOW) => ({
  deliveryId: 'delivery',
  url: 'url',
  retryAfterSeconds,
  attempt: {
    startedAt,
    statusCode,
    durationMilliseconds: 1,
    error: statusCode === 200 ? null : 'Refused.',
  },
});

test.each([
  ['429 pauses for the least pause', null, [answered(429)], 105_000],
  ['the longest Retry-After counts', null, [answered(503, 60), answered(429, 9)], 160_000],
  ['a pause is never shortened', 900_000, [answered(429)], 900_000],
  ["one event's failure slows nothing", null, [answered(500, 60)], null],
  ['a success beside a 429 lifts nothing', 90_000, [answered(200), answered(429)], 105_000],
  ['nor does one that was under way', 90_000, [answered(200, 0, 80_000)], 90_000],
  ['nor does a later failure', 90_000, [answered(500)], 90_000],
  ['a later success does', 90_000, [answered(200)], null],
])('%s', (_name, before, outcomes, after) => {
  expect(slowedAfter(before, outcomes, 5, NOW)).toBe(after);
});
