import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, statSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiClient } from '../support/api-client.js';
import { useCappedServer } from '../support/capped-server.js';
import { eventually } from '../support/eventually.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useScratchFolder } from '../support/scratch-folder.js';
import { MAIN } from '../support/scrimmage-process.js';

/** The kernel then fails each of the process's writes beyond that place in any file. */
function limitFiles(pid: number, bytes: number | 'unlimited'): void {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
}

describe("when the database's disk fills up", () => {
  const server = useCappedServer({ LEASE_SECONDS: '3' });
  const { api } = server;
  const readiness = () => api.send('GET', '/health/ready');
  const failuresOfWorkers = () =>
    server.server.stderr
      .split('\n')
      .filter((line) => /"err"/.test(line) && !/requestId/.test(line));

  test('writes are refused, workers rest, and all that was accepted is played later', async () => {
    const earlier = await api.play(DEMO_MATCH);
    await server.database.sql('PRAGMA wal_checkpoint(TRUNCATE)');
    // There is room to submit and claim this match, but not for its log.
    limitFiles(server.server.pid, 256 * 1024);
    const filledAt = Date.now();
    const sides = { home: { random: true }, away: { random: true } };
    const accepted = [await api.post('/v1/matches', { game: { turboTag: sides }, seed: 'full' })];
    await eventually(async () =>
      expect(await readiness()).toMatchObject({ status: 503, body: { database: false } }),
    );

    const refusal = await eventually(async () => {
      const { status, body } = await api.send('POST', '/v1/matches', DEMO_MATCH);
      if (status === 202) accepted.push(body);
      expect(status).not.toBe(202);
      return body;
    });
    expect(refusal).toMatchObject({ status: 503, code: 'UNAVAILABLE' });
    expect(refusal.detail).toMatch(/disk, which may be full/);

    // Long enough for a trial write, and for a worker that spins to show.
    for (let round = 0; round < 10; round++) {
      await sleep(500);
      expect((await readiness()).status).toBe(503);
      await api.get(`/v1/matches/${earlier.id}/events`);
    }
    const seconds = (Date.now() - filledAt) / 1000;
    expect(failuresOfWorkers().length).toBeGreaterThan(0);
    expect(failuresOfWorkers().length).toBeLessThan(5 * seconds);

    limitFiles(server.server.pid, 'unlimited');
    await eventually(async () => expect((await readiness()).status).toBe(200));
    for (const { id } of accepted) {
      expect(await api.get(`/v1/matches/${id}?wait=30`)).toMatchObject({ status: 'COMPLETED' });
    }
    expect(await api.all('/v1/matches')).toHaveLength(1 + accepted.length);
    expect(await server.database.sql('PRAGMA integrity_check')).toEqual([
      { integrity_check: 'ok' },
    ]);
    await api.play(DEMO_MATCH);
  });
});

describe("when the log's disk fills up", () => {
  const scratch = useScratchFolder();

  /** As `scrimmage serve >FILE 2>&1`. */
  async function withOutputTo(file: string, use: (api: ApiClient, pid: number) => Promise<void>) {
    const placeholder = createServer().listen(0, '127.0.0.1');
    await once(placeholder, 'listening');
    const { port } = placeholder.address() as AddressInfo;
    await once(placeholder.close(), 'close');

    const output = openSync(file, 'a');
    const child = spawn(process.execPath, [MAIN, 'serve'], {
      env: { PORT: String(port), DATABASE_URL: `sqlite:${scratch.path('log.db')}` },
      stdio: ['ignore', output, output],
    });
    closeSync(output);
    const exit = once(child, 'exit');
    try {
      const api = new ApiClient(() => `http://127.0.0.1:${port}`);
      await eventually(() => api.get('/health/ready'));
      await use(api, child.pid!);
    } finally {
      child.kill();
    }
    expect(await exit).toEqual([0, null]);
  }

  test('a server that can write no line starts, plays and stops', () =>
    withOutputTo('/dev/full', async (api) => {
      await api.play(DEMO_MATCH);
      await api.play(DEMO_MATCH);
    }));

  test('lines are dropped, and those after them are whole', () =>
    withOutputTo(scratch.path('log'), async (api, pid) => {
      const ask = (id: string) => api.with({ 'x-request-id': id }).get('/v1/matches');
      await eventually(() => expect(scratch.read('log')).toMatch(/Access.*\n/));
      limitFiles(pid, statSync(scratch.path('log')).size + 20);
      for (let count = 0; count < 20; count++) await ask('dropped');
      // By this answer, the line of the last request has been dealt with.
      await api.get('/health/live');
      limitFiles(pid, 'unlimited');
      await ask('kept');

      await eventually(() => expect(scratch.read('log')).toContain('kept'));
      const lines = scratch.read('log').trimEnd().split('\n');
      expect(JSON.parse(lines.at(-1)!)).toMatchObject({ requestId: 'kept', status: 200 });
      expect(lines.join()).not.toContain('dropped');
    }));
});
