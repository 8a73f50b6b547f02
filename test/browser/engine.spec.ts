import fs from 'node:fs';
import { GAME_IDS } from '../../src/games/registry.js';
import { playMatch, setUpMatch } from '../../src/standalone/index.js';
import { useVisitor } from '../support/browser.js';
import { bundle } from '../support/bundle.js';
import { SAMPLE_MATCHES } from '../support/sample-matches.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const visitor = useVisitor(server);
const engine = await bundle('scrimmage/engine');

const FIVE_ROLES = {
  javascript: fs.readFileSync('examples/programs/five-roles.js', 'utf8'),
  typescript: `${fs.readFileSync('examples/programs/five-roles.js', 'utf8')}\ntype Unused = number;`,
  python: fs.readFileSync('examples/programs/five-roles.py', 'utf8'),
};
const LANGUAGES = ['javascript', 'typescript', 'python'] as const;
const TROUBLE = {
  javascript: {
    dice: 'function decide() { console.log(Math.random(), Math.sin(1e22), new Date()) }',
    loop: 'function decide() { const kept = []; for (;;) kept[0] = [Math.random()] }',
    recursion: 'function decide(sight) { return [decide(sight)] }',
  },
  python: {
    dice: 'import math, random\ndef decide(sight): print(random.random(), math.sin(1e22))',
    loop: 'def decide(sight):\n  while True: pass',
    recursion: 'def decide(sight): return [decide(sight)]',
  },
};

/** Plays the matches in turn, in a page that has nothing but the engine. */
async function playInChromium(inputs: object[]): Promise<{ played: any[]; fetched: string[] }> {
  const fetched: string[] = [];
  await visitor.page.route(`${server.api.origin}/bundle/*`, (route) => {
    const name = route.request().url().split('/').at(-1)!;
    if (name === 'page')
      return route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' });
    fetched.push(name);
    return route.fulfill({ contentType: 'text/javascript', body: engine.files[name] });
  });
  const page = await visitor.open('/bundle/page');
  const played: any[] = await page.evaluate(`import('/bundle/entry.js').then(async (engine) => {
    const played = [];
    for (const input of ${JSON.stringify(inputs)}) {
      const { result, programLogs } = engine.playMatch(await engine.setUpMatch(input));
      played.push({ result, programLogs });
    }
    return played;
  })`);
  return { played, fetched };
}

async function playInNode(inputs: object[]): Promise<any[]> {
  const setups = await Promise.all(inputs.map((input: any) => setUpMatch(input)));
  return setups.map(playMatch).map(({ result, programLogs }) => ({ result, programLogs }));
}

/** Only an interpreter's chunk holds the start of a WebAssembly module, in base 64. */
function interpretersAmong(names: string[]): string[] {
  return names.filter((name) => engine.files[name]!.includes('AGFzbQ'));
}

test('the engine loads only packages that are made for browsers too', () => {
  expect(engine.packages).toEqual([
    '@noble/hashes',
    'class-validator',
    'color-name',
    'uuid',
    'zod',
  ]);
});

test.each(GAME_IDS)('%s gives the same logHash in Chromium as in Node', async (game) => {
  const fullMatch = (seed: string) => ({
    seed,
    game: { [game]: { home: { random: true }, away: { random: true } } },
  });
  const inputs = [SAMPLE_MATCHES[game], fullMatch('one'), fullMatch('two')];
  const inNode = await playInNode(inputs);

  const { played, fetched } = await playInChromium(inputs);

  expect(played).toEqual(inNode);
  expect(new Set(inNode.map(({ result }) => result.logHash)).size).toBe(inputs.length);
  expect(interpretersAmong(fetched)).toEqual([]);
});

test.each(LANGUAGES)(
  '%s gives the same log and fuel as in Node, also after a trap',
  async (language) => {
    const { dice, loop, recursion } = TROUBLE[language === 'python' ? 'python' : 'javascript'];
    const matchOf = (source: string) => ({
      seed: 'one',
      game: {
        captureTheFlag: { home: { size: 6, program: { language, source } }, away: { size: 6 } },
      },
    });
    const roles = FIVE_ROLES[language];
    const inputs = [roles, loop, roles, recursion, roles, dice].map(matchOf);

    const { played, fetched } = await playInChromium(inputs);

    expect(played).toEqual(await playInNode(inputs));
    expect(played.map(({ programLogs }) => programLogs.HOME.error?.cause ?? null)).toEqual([
      null,
      'OUT_OF_FUEL',
      null,
      'OUT_OF_STACK',
      null,
      null,
    ]);
    expect(played[0].programLogs.HOME.fuel).toBeGreaterThan(0);
    expect([played[2], played[4]]).toEqual([played[0], played[0]]);
    expect(interpretersAmong(fetched)).toHaveLength(1);
  },
);
