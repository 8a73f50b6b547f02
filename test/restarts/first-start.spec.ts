import { ApiClient } from '../support/api-client.js';
import { useScratchFolder } from '../support/scratch-folder.js';
import { runCommand, ScrimmageProcess } from '../support/scrimmage-process.js';

const scratch = useScratchFolder();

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

      const classes = await api.all('/v1/character-classes');
      expect(classes.map(({ name }) => name)).toEqual([
        'Life-drainer',
        'Shield-bearer',
        'Temple Healer',
      ]);
      const home = { members: classes.map(({ id }) => ({ class: id })) };
      await api.play({ game: { rpg: { home, away: { random: true } } } });
      await api.delete(`/v1/character-classes/${classes[2].id}`);
    });

    await withDefaultServer(async (api) => {
      expect(await api.all('/v1/bots')).toHaveLength(4);
      const { stdout } = await runCommand(['examples'], {}, scratch.folder);
      expect(stdout).toMatch(
        /RPG: stored Temple Healer.\nBattleBots: stored \w+.*\n.*: already there/,
      );
      expect(await api.all('/v1/abilities')).toHaveLength(4);
      expect(await api.all('/v1/bots')).toHaveLength(5);
    });
  });
});
