import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { useScratchFolder } from '../support/scratch-folder.js';

const inRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const scratch = useScratchFolder();

/** Each file imports only a type, the least that one folder can need of another. */
const FORBIDDEN = [
  ['matches/playing/up.ts', 'competition/ratings/a.ts'],
  ['entrants/teams/beside.ts', 'runs/queue/a.ts'],
  ['runs/life-cycle/model/up.ts', 'runs/live/a.ts'],
  ['games/rpg/rules/deciding.ts', 'games/rpg/playbooks/a.ts'],
  ['games/rpg/other.ts', 'games/turbo-tag/a.ts'],
  ['analysis/unlisted/a.ts', 'analysis/studies/a.ts'],
];
const ALLOWED = [
  ['competition/ratings/down.ts', 'matches/playing/a.ts'],
  ['games/rpg/playbooks/down.ts', 'games/rpg/rules/a.ts'],
];

test('the check of imports fails for each that could close a cycle between folders', () => {
  const write = (path: string, text: string) => {
    mkdirSync(dirname(scratch.path(path)), { recursive: true });
    writeFileSync(scratch.path(path), text);
  };
  write('tsconfig.json', '{}');
  for (const [from, to] of [...FORBIDDEN, ...ALLOWED]) {
    const path = join(relative(dirname(from!), dirname(to!)), 'a.js');
    write(`src/${to}`, 'export type A = 1;');
    write(`src/${from}`, `import type { A } from '${path}';\nexport type B = A;`);
  }

  const cruiser = inRoot('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const { status, stdout } = spawnSync(
    process.execPath,
    [cruiser, '--config', inRoot('.dependency-cruiser.cjs'), 'src'],
    { cwd: scratch.folder, encoding: 'utf8' },
  );

  const refused = [...stdout.matchAll(/folders-import-downwards: src\/(\S+) → src\/(\S+)/g)];
  expect(refused.map((found) => found.slice(1)).sort()).toEqual(FORBIDDEN.toSorted());
  expect(status).toBeGreaterThan(0);
});
