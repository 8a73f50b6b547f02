import { existsSync } from 'node:fs';
import { IDLE, saveProgram } from '../support/program-inputs.js';
import { useScratchFolder } from '../support/scratch-folder.js';
import { runCommand } from '../support/scrimmage-process.js';
import { useSharedServer } from '../support/shared-server.js';
import { runToEnd } from '../support/split-runs.js';
import { duel, MARKER, WANDERER } from '../support/study-programs.js';
import { newUser } from '../support/users.js';
import { newWorkspace } from '../support/workspaces.js';

const server = useSharedServer('keyed');
const { api } = server;
const scratch = useScratchFolder();

const run = (line: string, variables = {}) =>
  runCommand(line.split(' '), variables, scratch.folder);
const hashIn = ({ stderr }: { stderr: string }) => /logHash +(\w+)/.exec(stderr)![1];

beforeAll(() => {
  scratch.write('wanderer.py', WANDERER.source);
  scratch.write('broken.js', '// One\nfunction decide() {\n  return 1 +* 2;\n}\n');
});

describe('program init', () => {
  test.each([
    ['capture-the-flag --language python', 'program.py', 'capture_the_flag_types.pyi'],
    ['battleBots bot.ts', 'bot.ts', 'battle_bots_types.d.ts'],
    ['rpg', 'program.js', 'rpg_types.d.ts'],
  ])('%s writes a typed starter that plays', async (words, file, types) => {
    await run(`program init ${words}`);

    expect(scratch.read(file)).toContain(types.split('.')[0]);
    expect(scratch.read(file)).toMatch(/sight: "?Sight/);
    expect(scratch.read(types)).toMatch(/(class|interface) Sight/);
    expect((await run(`program play ${words.split(' ')[0]} ${file} --seed s`)).code).toBe(0);
  });

  test('replaces neither a program nor changed types, unless it is forced', async () => {
    scratch.write('mine.js', 'Mine');
    scratch.write('turbo_tag_types.d.ts', 'Mine too');

    expect((await run('program init turboTag mine.js')).stderr).toMatch(/^mine.js already exists/);
    expect((await run('program init turboTag new.js')).stderr).toMatch(/d.ts already exists/);
    expect([scratch.read('mine.js'), existsSync(scratch.path('new.js'))]).toEqual(['Mine', false]);
    await run('program init turboTag mine.js --force');
    expect(scratch.read('mine.js')).toContain('function decide');
  });
});

describe('program play', () => {
  test('takes a playbook for both sides, and another for the opponent', async () => {
    scratch.write('idle.js', 'function decide() {}');
    const play = (flags: string) => run(`program play battleBots idle.js --seed s ${flags}`);
    const { result } = await api.play({
      seed: 's',
      game: { battleBots: { home: { playbook: 'VETERAN' }, away: {} } },
    });

    const played = await play('--playbook veteran --against classic');

    expect(hashIn(played)).toBe(result.logHash);
    expect(played.stderr).toContain('playbook VETERAN against CLASSIC');
    expect((await play('--against pro')).stderr).toMatch(/^--against must be .*CLASSIC or VETERAN/);
  });

  test("plays the server's match, from a file as Windows saves it, and the replay verifies", async () => {
    const input = duel({ program: WANDERER });
    const { result, home } = await api.play(input);
    const saved = `\ufeff${WANDERER.source.replaceAll('\n', '\r\n')}`;
    scratch.write('BOT.PY', Buffer.from(saved, 'utf16le'));
    scratch.write('match.json', input);

    const played = await run('program play battleBots BOT.PY --seed s --replay replay.json');

    expect(hashIn(played)).toBe(result.logHash);
    expect(hashIn(await run('play match.json'))).toBe(result.logHash);
    expect(played.stderr).toMatch(/fuel +BOT.PY: [\d,]+ of/);
    expect(scratch.read('replay.json')).toContain(home.program.hash);
    expect(scratch.read('replay.json')).not.toContain(MARKER);
    expect((await run('verify replay.json')).stdout).toMatch(/^Verified/);
  });

  test('writes no replay over a file that it reads', async () => {
    const { stderr } = await run('program play battleBots wanderer.py --replay ./wanderer.py');

    expect(stderr).toMatch(/^.\/wanderer.py is one of the files to read/);
    expect(scratch.read('wanderer.py')).toBe(WANDERER.source);
  });

  test('shows the output by tick, and an error at its line', async () => {
    scratch.write(
      'late.ts',
      'function decide(s: any) {\n  console.log("at\\x1b", s.side);\n  if (s.tick === 2) s.no.such;\n}',
    );

    const { code, stdout, stderr } = await run(
      'program play battleBots wanderer.py late.ts --swap',
    );

    expect(code).toBe(1);
    expect(stdout).toContain('late.ts printed:\ntick 1  at\ufffd HOME\ntick 2  at\ufffd HOME\n');
    expect(stderr).toMatch(
      /in tick 2, and forfeits.\nlate.ts:3:\d+: TypeError.*\n +if \(s.tick.*\n +\^/,
    );
  });

  test("--matches finds what the server's experiment does, and names a forfeit's match", async () => {
    const source = 'const luck = Math.random();\nfunction decide() { if (luck < 0.3) oops(); }';
    scratch.write('flaky.js', source);
    const input = duel({ program: { language: 'javascript', source } }, {}, { trials: 20 });
    const { homeWins, awayWins, homeForfeits } = (await runToEnd(server, 'experiments', input))
      .result;

    const { stdout, stderr } = await run('program play battleBots flaky.js --seed s --matches 20');

    expect(stdout).toContain(`won ${homeWins}, lost ${awayWins}`);
    expect(stdout).toMatch(new RegExp(`Win rate ${homeWins * 5}% \\(95% interval: .*% to .*%\\)`));
    const [, count, flags] = /In (\d+) of the matches, such as (.*):\n.*\nflaky.js:2:/.exec(
      stderr,
    )!;
    expect(Number(count)).toBe(homeForfeits);
    const again = await run(`program play battleBots flaky.js ${flags!.replaceAll('"', '')}`);
    expect(again.stderr).toContain('flaky.js:2:');
  });

  test('takes a team file, which it leaves as it is, a side as JSON, and rules', async () => {
    const sheet = 'team,name,class\nOwls,Ann,Mage\n';
    scratch.write('owls.csv', sheet);
    scratch.write('idle.js', 'function decide() {}');

    const { stdout, stderr } = await run(
      'program play rpg idle.js --seed s --home owls.csv --away {"members":[{"class":"FIGHTER"}]} --rules {"exactGold":false} --replay owls.json',
    );

    expect(stderr).toContain('logHash');
    expect(stdout).toMatch(/Ann/);
    expect(JSON.parse(scratch.read('owls.json')).config).toMatchObject({
      home: { name: 'Owls', program: { name: 'idle.js' } },
      away: { members: [{ class: { key: 'FIGHTER' } }] },
    });
    expect(scratch.read('owls.csv')).toBe(sheet);
  });
});

describe('program upload', () => {
  test('makes a program, and then a revision for each change', async () => {
    const { keys, api: own } = await newWorkspace(api);
    const variables = { SCRIMMAGE_URL: api.origin, SCRIMMAGE_KEY: keys.MANAGE };
    const upload = (source: string, flags = '') => {
      scratch.write('Kiter.py', source);
      return run(`program upload Kiter.py${flags}`, variables);
    };

    expect((await upload(WANDERER.source)).stderr).toMatch(/add --game/);
    expect((await upload(WANDERER.source, ' --game battleBots')).stdout).toMatch(
      /^CREATED {2}Kiter/,
    );
    expect((await upload(WANDERER.source.replaceAll('\n', '\r\n'))).stdout).toMatch(/^UNCHANGED/);
    expect((await upload('\ndef decide(:')).stderr).toMatch(/^Kiter.py:2:/);
    expect((await upload('def decide(s): pass')).stdout).toMatch(/^UPDATED.*revision 2\n/);
    expect(await own.all('/v1/programs')).toMatchObject([{ name: 'Kiter', revision: 2 }]);
  });

  test("keeps a user's program apart from an unowned one of the same name", async () => {
    const { keys, api: own } = await newWorkspace(api);
    const [ada, bob] = [await newUser(own, 'Ada'), await newUser(own, 'Bob')];
    const upload = async (key: string) => {
      const variables = { SCRIMMAGE_URL: api.origin, SCRIMMAGE_KEY: key };
      return (await run('program upload wanderer.py --game battleBots', variables)).stdout;
    };
    await saveProgram(bob.api, 'wanderer', IDLE);

    expect(await upload(keys.MANAGE)).toMatch(/^CREATED/);
    expect(await upload(ada.token)).toMatch(/^CREATED/);
    expect(await upload(bob.token)).toMatch(/^UPDATED/);
  });

  test('tells of a missing key', async () => {
    const { code, stderr } = await run(`program upload wanderer.py --url ${api.origin}`);

    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/--key/) });
  });
});

test.each([
  ['play battleBots broken.js', /^broken.js:3:\d+: .*\n +return 1 \+\* 2;\n +\^\n$/],
  ['play chess wanderer.py', /no game "chess". The games are rpg, /],
  ['play rpg team.py.txt', /language of team.py.txt/],
  ['play rpg wanderer.py --matches 5', /even number/],
  ['play rpg wanderer.py --away {"program":{}}', /Give its program as a file/],
  ['init rpg a.py --language js', /python file, but --language is javascript/],
  ['upload wanderer.py --url nonsense', /--url must be/],
])('program %s is refused, with no stack trace', async (words, message) => {
  const { code, stderr } = await run(`program ${words}`);

  expect(code).toBe(1);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});
