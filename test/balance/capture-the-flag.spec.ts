import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(new URL('../../scripts/capture-the-flag-odds.js', import.meta.url));

/** Plays in plain Node, which runs thousands of matches several times faster than jest does. */
function odds(size: number, matches: number, ...idleRole: string[]) {
  const args = [SCRIPT, String(size), String(matches), ...idleRole];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

test('HOME takes 47 to 53% of 2,000 mirror matches of 6, and less with an idle defender', () => {
  const mirror = odds(6, 2000);

  expect(mirror.homeShare).toBeGreaterThanOrEqual(0.47);
  expect(mirror.homeShare).toBeLessThanOrEqual(0.53);
  expect(mirror.captured).toBeGreaterThanOrEqual(0.8);
  expect(mirror.withCatchAndRescue).toBeGreaterThan(0.8);
  expect(odds(6, 300, 'DEFENDER').homeShare).toBeLessThan(0.35);
}, 180_000);

test('teams of 24 capture, catch and rescue, and lose without their defenders', () => {
  const mirror = odds(24, 50);

  expect(mirror.captured).toBeGreaterThanOrEqual(0.8);
  expect(mirror.withCatchAndRescue).toBeGreaterThan(0.8);
  expect(odds(24, 150, 'DEFENDER').homeShare).toBeLessThan(0.4);
}, 180_000);
