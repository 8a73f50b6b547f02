import { readdirSync, readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { ApiClient } from '../support/api-client.js';
import { useScratchFolder } from '../support/scratch-folder.js';
import { runCommand, ScrimmageProcess } from '../support/scrimmage-process.js';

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

describe('examples', () => {
  async function withDefaultServer(use: (api: ApiClient) => Promise<void>) {
    const server = new ScrimmageProcess(['serve'], { PORT: '0' }, scratch.folder);
    try {
      const origin = (await server.printed(/listening on (\S+)\n/))[1]!;
      await use(new ApiClient(() => origin));
    } finally {
      await server.end('SIGTERM');
    }
  }

  test('come with the first start, can all play, and return only when asked for', async () => {
    await withDefaultServer(async (api) => {
      const bots = await api.all('/v1/bots');
      expect(bots).toHaveLength(5);
      expect(bots.map(({ weapon }) => weapon)).toContainEqual(
        expect.objectContaining({ name: 'Laser1', damage: 5, range: 1, rechargeSeconds: 5 }),
      );
      for (const game of ['rpg', 'captureTheFlag', 'turboTag']) {
        const teams = await api.all(`/v1/teams?game=${game}`);
        expect(teams.length).toBeGreaterThanOrEqual(3);
        for (const { id } of teams)
          await api.play({ game: { [game]: { home: { id }, away: { id: teams[0].id } } } });
      }
      await api.delete(`/v1/bots/${bots[0].id}`);
    });

    await withDefaultServer(async (api) => {
      expect(await api.all('/v1/bots')).toHaveLength(4);
      const { stdout } = await runCommand(['examples'], {}, scratch.folder);
      expect(stdout).toMatch(/RPG: already there.\nBattleBots: stored \w+/);
      expect(await api.all('/v1/bots')).toHaveLength(5);
    });
  });
});
