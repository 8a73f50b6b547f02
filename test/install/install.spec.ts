import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { ApiClient } from '../support/api-client.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useScratchFolder } from '../support/scratch-folder.js';
import { ScrimmageProcess } from '../support/scrimmage-process.js';
import { askOverSocket, RUN_UPDATED } from '../support/socket-client.js';
import { CHECKOUT, offerPrebuiltSqlite, UserFolder } from './user-folder.js';

const INSTALL_MILLISECONDS = 20 * 60_000;
const SHIPPED = [
  /^(README\.md|package\.json|schema\.graphql|openapi\.json)$/,
  /^dist\/(src|migrations)\/.*(?<!\.spec|\.fixture)\.(js|js\.map|d\.ts)$/,
  /^dist\/interpreters\/(quickjs|micropython|sucrase)\.js$/,
  /^dist\/src\/cli\/bundled-licenses\.md$/,
  /^(dist\/web|docs|examples)\//,
];

const PROGRAMS = {
  javascript: 'console.log("ready"); const decide = (sight) => ({ face: sight.enemy, drive: 1 })',
  typescript: 'console.log("ready"); export const decide = (): object => ({ drive: 1 })',
  python: 'print("ready")\ndef decide(sight): return {"face": sight["enemy"], "drive": 1}',
};

const scratch = useScratchFolder();
const store = new UserFolder(scratch.path('store'));

async function packed(): Promise<string> {
  // The tarball's name comes after whatever `prepare` prints.
  const printed = await store.run('npm', 'pack', CHECKOUT);
  return store.path(printed.trim().split('\n').at(-1)!);
}

/** What is committed, which npm clones and builds. */
async function gitUrl(): Promise<string> {
  const commit = await store.run('git', '-C', CHECKOUT, 'rev-parse', 'HEAD');
  return `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, '')}#${commit.trim()}`;
}

describe.each([
  ['npm pack', packed],
  ['git', gitUrl],
])('an install from %s', (name, source) => {
  let user: UserFolder;
  let server: ScrimmageProcess;
  let origin: string;
  const api = new ApiClient(() => origin);

  beforeAll(async () => {
    user = new UserFolder(scratch.path(name), await offerPrebuiltSqlite(store));
    fs.writeFileSync(user.path('package.json'), '{ "type": "module" }');
    await user.run('npm', 'install', '--no-audit', '--no-fund', await source());
    const command = user.path('node_modules/.bin/scrimmage');
    server = new ScrimmageProcess(['serve'], { PORT: '0' }, user.folder, command);
    origin = (await server.printed(/listening on (\S+)\n/))[1]!;
  }, INSTALL_MILLISECONDS);
  afterAll(() => server?.end('SIGKILL'));

  test('holds no tests, sources or leftovers', () => {
    const root = user.path('node_modules/scrimmage');
    const files = fs
      .readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter(
        (file) => !file.startsWith('node_modules') && fs.statSync(`${root}/${file}`).isFile(),
      );

    expect(files.filter((file) => !SHIPPED.some((pattern) => pattern.test(file)))).toEqual([]);
  });

  test('has a command that npx finds', async () => {
    const { version } = JSON.parse(fs.readFileSync(`${CHECKOUT}package.json`, 'utf8'));

    expect(await user.run('npx', '--no', '--', 'scrimmage', '--version')).toBe(`${version}\n`);
  });

  test('plays a match, and tells of it over REST, GraphQL and a socket', async () => {
    const { id, result } = await api.play(DEMO_MATCH);
    const { match } = await api.graphql(`{ match(id: "${id}") { result { logHash } } }`);
    const { data } = await askOverSocket(origin, undefined, RUN_UPDATED, { id });

    expect(match.result.logHash).toBe(result.logHash);
    expect(data.runUpdated.status).toBe('COMPLETED');
    expect(fs.existsSync(user.path('data/scrimmage.db'))).toBe(true);
  });

  test('serves the arena with its script, the playground and the reference', async () => {
    const browser = api.with({ accept: 'text/html' });
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await browser.get('/'))!;
    const { status, headers } = await api.send('GET', script!);

    expect([status, headers.get('content-type')]).toEqual([200, expect.stringMatching(/script/)]);
    expect(await browser.get('/graphql')).toContain('PlayAMatch');
    expect(await api.get('/docs/swagger-ui-bundle.js')).toContain('SwaggerUIBundle');
  });

  test('has an engine and a client that type-check and agree', async () => {
    fs.copyFileSync(new URL('consumer.ts', import.meta.url), user.path('consumer.ts'));
    const options = '--strict --module nodenext --target es2022 consumer.ts'.split(' ');
    await user.run(process.execPath, `${CHECKOUT}node_modules/typescript/bin/tsc`, ...options);
    const program = `
      import { playHereAndThere } from './consumer.js';
      console.log(JSON.stringify(await playHereAndThere('${origin}')));`;
    const printed = await user.run(process.execPath, '--input-type=module', '--eval', program);
    const { there, ...others } = JSON.parse(printed);

    expect(others).toEqual({ fromMatch: there, fromInput: there, verified: true });
  });

  test.each(Object.entries(PROGRAMS))(
    'runs a program in %s, alike in the server and in the engine',
    async (language, source) => {
      const home = { tactic: 'CHARGE', program: { language, source } };
      const input = { seed: 'installed', game: { battleBots: { home, away: { random: true } } } };
      const { result } = await api.play(input);
      const program = `
        import { playMatch, setUpMatch } from 'scrimmage/engine';
        const { result, programLogs } = playMatch(await setUpMatch(${JSON.stringify(input)}));
        console.log(JSON.stringify({ logHash: result.logHash, log: programLogs.HOME }));`;
      const printed = await user.run(process.execPath, '--input-type=module', '--eval', program);
      const { logHash, log } = JSON.parse(printed);

      expect(logHash).toBe(result.logHash);
      expect(log).toMatchObject({ error: null, output: [{ tick: 1, text: 'ready\n' }] });
    },
  );

  test('runs its example', async () => {
    const example = 'node_modules/scrimmage/examples/follow-a-match.js';

    expect(await user.run(process.execPath, example, origin)).toContain('Verified match.completed');
  });
});
