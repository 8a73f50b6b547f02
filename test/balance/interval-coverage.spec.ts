import { execFileSync } from 'node:child_process';

/** Plays in plain Node, which runs millions of matches several times faster than jest does. */
function rowsOf(script: string, ...args: number[]): any[] {
  const command = [`scripts/${script}.js`, ...args.map(String)];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}

test("over many seeds, experiments' intervals hold the exact values, with a stopping rule too", () => {
  const rows = rowsOf('interval-coverage', 2000);

  expect(rows).toHaveLength(8);
  expect(rows.filter(({ coverage, precise }) => coverage < 0.94 || precise < 0.99)).toEqual([]);
}, 300_000);

test('over many seeds, a small search finds the best teams, and its intervals hold their scores', () => {
  const rows = rowsOf('search-coverage', 200, 5000);

  expect(rows).toHaveLength(5);
  expect(rows.filter(({ coverage, found }) => coverage < 0.94 || found < 0.9)).toEqual([]);
}, 300_000);
