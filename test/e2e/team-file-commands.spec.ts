import { readdirSync, readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { useScratchFolder } from '../support/scratch-folder.js';
import { runCommand } from '../support/scrimmage-process.js';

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
