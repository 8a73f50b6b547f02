// Writes each game's VETERAN as a program that a user could have written: FOLDER/turbo-tag.js, …
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { ROOT } from './project.js';

const GAMES = path.join(ROOT, 'src/games');
const ENTRY = path.join(ROOT, 'decide.js');

/** A sight begins with the briefing and the tick, which the engine hands a playbook apart. */
const wrapperOf = (playbook) => `
import { veteran } from ${JSON.stringify(playbook)};

let play;

export function decide(sight) {
  play ??= veteran({ side: sight.side, rules: sight.rules });
  return play(sight, sight.tick);
}
`;

async function programOf(playbook) {
  const wrapper = {
    name: 'wrapper',
    enforce: 'pre',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? wrapperOf(playbook) : null),
  };
  const [{ output }] = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    plugins: [wrapper],
    build: {
      write: false,
      minify: false,
      target: 'es2023',
      lib: { entry: ENTRY, formats: ['es'] },
    },
  });
  return output[0].code;
}

const [folder] = process.argv.slice(2);
if (folder === undefined) {
  console.error('Name the folder to write to: node scripts/playbook-programs.js FOLDER');
  process.exit(1);
}
mkdirSync(folder, { recursive: true });
for (const game of readdirSync(GAMES)) {
  const playbook = path.join(GAMES, game, 'playbooks/veteran/veteran.ts');
  if (!existsSync(playbook)) continue;
  const file = path.join(folder, `${game}.js`);
  writeFileSync(file, await programOf(playbook));
  console.log(file);
}
