import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import iconv from 'iconv-lite';
import { useScratchFolder } from '../support/scratch-folder.js';
import { runCommand } from '../support/scrimmage-process.js';

const WORKBOOK = fileURLToPath(new URL('../sheets/bots.xlsx', import.meta.url));

const scratch = useScratchFolder();

describe('play with two team files', () => {
  test('rewrites both records, and keeps the form of each file', async () => {
    const home = scratch.write(
      'home.csv',
      iconv.encode("Class 7b\r\nTeam;Player;Class\r\nCafé;'=Zoë;ArchMage\r\n", 'windows1252'),
    );
    const away = scratch.write(
      'away.csv',
      'team,wins,losses,class\nBards,2,3,Bard\n\nBards,2,,Bard\n',
    );
    const play = () => runCommand(['play', home, away, '--rules', '{ "exactGold": false }']);

    const [first, second] = await Promise.all([play(), play()]);

    expect([first.code, second.code]).toEqual([0, 0]);
    expect(first.stdout).toMatch(/=Zoë[^]*Café wins/);
    expect(iconv.decode(readFileSync(home), 'windows1252')).toBe(
      "Class 7b\r\nTeam;Player;Class;played;won;lost;drawn\r\nCafé;'=Zoë;ArchMage;2;2;0;0\r\n",
    );
    expect(scratch.read('away.csv')).toBe(
      'team,wins,losses,class,played,drawn\nBards,2,5,Bard,7,0\n\nBards,2,,Bard,,\n',
    );
    expect(readdirSync(scratch.folder).sort()).toEqual(['away.csv', 'home.csv']);
  });

  test('plays each by its own playbook, and counts no match that --playbook changes', async () => {
    const home = scratch.write('fox.csv', 'bot,playbook\nFox,Veteran\n');
    const away = scratch.write('hen.csv', 'bot,health\nHen,2\n');

    const changed = await runCommand(['play', home, away, '--playbook', 'veteran']);
    const own = await runCommand(['play', home, away]);

    expect(changed.stderr).toMatch(/VETERAN against VETERAN[^]*counts for no record/);
    expect(own.stderr).toContain('VETERAN against CLASSIC');
    expect(scratch.read('fox.csv')).toMatch(/^bot,playbook,played.*\nFox,Veteran,1,/);
  });

  test('leaves the bytes of every other cell, or refuses the file', async () => {
    const sheet = (name: string, record = ['', '']) =>
      iconv.encode(
        `team,notes,class${record[0]}\r\n${name}, "a,b\nc" ,ArchMage${record[1]}\r\n`,
        'shift_jis',
      );
    const counted = (name: string) => sheet(name, [',played,won,lost,drawn', ',1,1,0,0']);
    const bard = scratch.write('bard.csv', 'team,class\nB,Bard\n');
    const play = (path: string, ...flags: string[]) =>
      runCommand(['play', path, bard, '--rules', '{ "exactGold": false }', ...flags]);
    // As Windows-1252, the first has a byte that means nothing, and the second ends in a space.
    const unreadable = scratch.write('unreadable.csv', sheet('スター'));
    const spaced = scratch.write('spaced.csv', sheet('まあ'));

    const [refused, guessed] = await Promise.all([play(unreadable), play(spaced)]);

    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('--charset') });
    expect(readFileSync(unreadable)).toEqual(sheet('スター'));
    expect(guessed.stderr).toContain('read as Windows-1252');
    expect(readFileSync(spaced)).toEqual(counted('まあ'));

    expect((await play(unreadable, '--charset', 'shift_jis')).stdout).toContain('スター wins');
    expect(readFileSync(unreadable)).toEqual(counted('スター'));
  });

  test("one file's part does not reach the other's bot", async () => {
    const replay = scratch.path('replay.json');

    await runCommand([
      'play',
      scratch.write('hard.csv', 'bot,weapon,damage\nHard,Saw,5\n'),
      scratch.write('far.csv', 'bot,weapon,range\nFar,Saw,2\n'),
      ...['--replay', replay],
    ]);

    expect(JSON.parse(scratch.read('replay.json')).config).toMatchObject({
      home: { weapon: { damage: 5, range: 1 } },
      away: { weapon: { damage: 1, range: 2 } },
    });
  });

  test('a bad file is named with its line, and neither file changes', async () => {
    const good = scratch.write('good.csv', 'team,class\nA,Mage\n');
    const { code, stderr } = await runCommand([
      'play',
      good,
      scratch.write('bad.csv', 'team,class\nB,Wizard\n'),
    ]);

    expect(code).toBe(1);
    expect(stderr).toMatch(/bad\.csv, line 2\.class: Unknown class "Wizard"/);
    expect(scratch.read('good.csv')).toBe('team,class\nA,Mage\n');
  });

  test('the files that ship as examples play', async () => {
    const copies = ['ravens.csv', 'foxes.csv'].map((name) =>
      scratch.write(name, readFileSync(new URL(`../../examples/${name}`, import.meta.url))),
    );

    const { code, stderr } = await runCommand([
      'play',
      ...copies,
      '--rules',
      '{ "obstacles": true }',
    ]);

    expect({ code, stderr }).toMatchObject({ code: 0 });
    expect(scratch.read('ravens.csv')).toContain('royalblue,1,');
  });
});

test('import takes a workbook, prints changes and warnings, and names options by their flags', async () => {
  const run = (...args: string[]) =>
    runCommand(['import', ...args], { DATABASE_URL: `sqlite:${scratch.path('import.sqlite')}` });
  const older = scratch.write('older.csv', 'bot,won,tactic,Owner\nGrinder,1,hold,Kim\n');

  const first = await run(WORKBOOK);
  const refused = await run(older);
  const second = await run(older, '--ignore-columns', 'owner', '--keep-records');

  expect(first.stdout).toMatch(/^CREATED {2}Grinder {2}\S+\nCREATED {2}Señor Zap {2}\S+\n$/);
  expect(refused.stderr).toMatch(/older\.csv, line 1: Unknown column "Owner".*--ignore-columns/);
  expect(second.stderr).toMatch(/^ {2}tactic: KITE -> HOLD\nWarning: .*Keeps its record of 4–1–0/);
});

test('a workbook is read although a preloaded module prints', async () => {
  const { code, stdout } = await runCommand(['import', WORKBOOK], {
    DATABASE_URL: `sqlite:${scratch.path('preloaded.sqlite')}`,
    NODE_OPTIONS: `--require "${scratch.write('agent.cjs', 'console.log("Agent started");')}"`,
  });

  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining('Grinder') });
});
