import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;
const EXAMPLE = fileURLToPath(new URL('../../examples/follow-a-match.js', import.meta.url));

test('the example follows its match, verifies the webhook and cleans up', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [EXAMPLE, api.origin], {
    env: { SCRIMMAGE_KEY: server.key },
  });
  const [{ viewerUrl, result }] = await api.all('/v1/matches');
  const lines = stdout.trimEnd().split('\n');

  expect(lines[0]).toBe(`Watch it at ${viewerUrl}`);
  expect(lines.slice(-2)).toEqual([
    'COMPLETED',
    `Verified match.completed: winner ${result.winner}, logHash ${result.logHash}`,
  ]);
  expect(await api.all('/v1/webhooks')).toEqual([]);
});
