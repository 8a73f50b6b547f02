const JITTER = 0.1;
export const MAX_RETRY_AFTER_SECONDS = 86_400;

/** The pause after a delivery's nth failure, or null if that was its last. `roll` is from 0 to 1. */
export function pauseSeconds(
  schedule: readonly number[],
  failures: number,
  retryAfterSeconds: number,
  roll: number,
): number | null {
  const planned = schedule[failures - 1];
  if (planned === undefined) return null;
  return Math.max(planned * (1 + JITTER * (2 * roll - 1)), retryAfterSeconds);
}

/** The wait that a Retry-After header asks for, in seconds or as a date. Nonsense asks for none. */
export function readRetryAfter(header: string | string[] | undefined, now: number): number {
  const text = [header].flat()[0]?.trim() ?? '';
  const seconds = /^\d+(\.\d+)?$/.test(text) ? Number(text) : (Date.parse(text) - now) / 1000;
  return seconds > 0 ? Math.min(seconds, MAX_RETRY_AFTER_SECONDS) : 0;
}
