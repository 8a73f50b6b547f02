import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { newId } from '../../src/platform/ids.js';
import { useScratchFolder } from '../support/scratch-folder.js';
import { runCommand } from '../support/scrimmage-process.js';
import { useSharedServer } from '../support/shared-server.js';
import { ADMIN_KEY } from '../support/workspaces.js';

const scratch = useScratchFolder();

describe('start-up says what is wrong', () => {
  const sqlite = () => `sqlite:${scratch.path('start.db')}`;

  /** A port of our own that hangs up on everyone. */
  async function withRudeServer(use: (port: number) => Promise<void>) {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use((server.address() as AddressInfo).port).finally(() => server.close());
  }

  test.each([
    [
      'a port that is taken',
      (port: number) => ({ PORT: String(port) }),
      /^Port \d+ on 127.0.0.1 is in use/m,
    ],
    [
      'no Redis',
      (port: number) => ({ REDIS_URL: `redis://:hunter2@127.0.0.1:${port}` }),
      /^Cannot reach Redis at/m,
    ],
    [
      'no PostgreSQL',
      (port: number) => ({ DATABASE_URL: `postgres://u:hunter2@127.0.0.1:${port}/db` }),
      /^Cannot open PostgreSQL at/m,
    ],
  ])('%s', (_name, variables, message) =>
    withRudeServer(async (port) => {
      const { code, stderr } = await runCommand(['serve'], {
        DATABASE_URL: sqlite(),
        PORT: '0',
        ...variables(port),
      });

      expect(code).toBe(1);
      expect(stderr).toMatch(message);
      expect(stderr).not.toContain('hunter2');
    }),
  );

  test('a worker on SQLite', async () => {
    const { code, stderr } = await runCommand(['worker'], { DATABASE_URL: sqlite() });

    expect(code).toBe(1);
    expect(stderr).toMatch(/needs PostgreSQL and Redis/);
  });
});

describe('beside a server with ADMIN_KEY', () => {
  const server = useSharedServer('keyed');
  const api = server.keyless;

  it('makes, fills and closes a workspace from the command line', async () => {
    const run = (...args: string[]) => runCommand(args, server.variables);
    const id = (await run('workspaces', 'create', 'Night School')).stdout.trim();
    const secret = (
      await run('keys', 'create', '--scopes', 'read', '--workspace', id)
    ).stdout.trim();
    const reader = api.withKey(secret);
    await run('import', 'examples/ravens.csv', '--workspace', id);
    expect(await reader.all('/v1/teams')).toMatchObject([{ name: 'Ravens' }]);
    await run('examples', '--workspace', id);
    expect(await reader.all('/v1/bots')).not.toEqual([]);
    expect(await api.withKey(ADMIN_KEY).all('/v1/teams')).toEqual([]);
    expect((await run('workspaces', 'list')).stdout).toContain(`${id}  Night School`);

    const [keyId] = (await run('keys', 'list', '--workspace', id)).stdout.split(' ');
    await run('keys', 'revoke', keyId!);
    expect((await reader.send('GET', '/v1/teams')).status).toBe(401);
    expect(await run('examples', '--workspace', newId())).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('There is no workspace'),
    });
  });
});
