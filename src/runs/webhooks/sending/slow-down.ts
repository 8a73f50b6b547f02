import type { Outcome } from './sender.js';

/** These speak of the receiver, and not of the one event. */
const OVERLOAD_STATUSES: readonly (number | null)[] = [429, 502, 503, 504];

/** A webhook's `slowedUntil` after these outcomes. */
export function slowedAfter(
  slowedUntil: number | null,
  outcomes: readonly Outcome[],
  leastPauseSeconds: number,
  now: number,
): number | null {
  const pauses = outcomes
    .filter(({ attempt }) => OVERLOAD_STATUSES.includes(attempt.statusCode))
    .map(({ retryAfterSeconds }) => Math.max(retryAfterSeconds, leastPauseSeconds));
  if (pauses.length > 0) {
    return Math.max(slowedUntil ?? 0, now + Math.ceil(Math.max(...pauses) * 1000));
  }
  // A request that began before the pause ended says nothing of how the receiver is after it.
  const hasRecovered = outcomes.some(
    ({ attempt }) => attempt.error === null && attempt.startedAt >= (slowedUntil ?? 0),
  );
  return hasRecovered ? null : slowedUntil;
}
