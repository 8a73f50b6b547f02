// VETERAN against CLASSIC in the two games whose matches take microseconds.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** Plays in plain Node, which is several times faster than jest. */
function odds(game: string, count: number) {
  const script = fileURLToPath(new URL(`../../scripts/${game}-odds.js`, import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script, String(count)], { encoding: 'utf8' }));
}

test('a VETERAN bot beats random bots with their best tactics, and holds its own against its twin', () => {
  const { otherBot, sameBot, homeShare, mirrorsDestroyed } = odds('battle-bots', 500);

  expect(otherBot.best).toBeGreaterThanOrEqual(0.55);
  // No driving beats a twin that charges: see "Playbooks" in docs/battle-bots.md.
  expect(sameBot.best).toBeGreaterThanOrEqual(0.48);
  expect(sameBot.HOLD).toBeGreaterThanOrEqual(0.55);
  expect(homeShare).toBeGreaterThanOrEqual(0.47);
  expect(homeShare).toBeLessThanOrEqual(0.53);
  expect(mirrorsDestroyed).toBeGreaterThanOrEqual(0.95);
}, 180_000);

test('a VETERAN party scores 0.65 against its twin wherever there is a choice to make', () => {
  const { base, nine, nineInFormation } = odds('rpg', 1000);

  for (const pool of [base, nine, nineInFormation]) {
    expect(pool[600].both).toBeGreaterThanOrEqual(0.65);
    expect(Math.min(pool[1200].first, pool[1200].second)).toBeGreaterThanOrEqual(0.65);
  }
  expect(base[200]).toMatchObject({ first: 1, second: 0 });
}, 180_000);
