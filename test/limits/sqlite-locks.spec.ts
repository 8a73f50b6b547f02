import { symlinkSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { useCappedServer } from '../support/capped-server.js';
import { eventually } from '../support/eventually.js';
import { DEMO_MATCH, party, rpgTeam } from '../support/rpg-inputs.js';
import { runCommand } from '../support/scrimmage-process.js';

const server = useCappedServer({ SHUTDOWN_GRACE_SECONDS: '0' });
const { api } = server;
const databaseFile = () => server.database.url.replace('sqlite:', '');
const readiness = async () => (await api.send('GET', '/health/ready')).status;

describe('while another process holds the write lock', () => {
  let matchId: string;
  let rival: Sqlite.Database;
  beforeEach(async () => {
    matchId = (await api.play(DEMO_MATCH)).id;
    rival = new Sqlite(databaseFile()).exec('BEGIN IMMEDIATE');
  });
  afterEach(() => void rival.close());

  /** Sends 40 writes, and has 60 other requests answered before any of the writes is. */
  async function readBesideWrites(name: string) {
    let answered = 0;
    const writes = Array.from({ length: 20 }, () => [
      api.send('POST', '/v1/matches', { ...DEMO_MATCH, seed: name }),
      api.send('POST', '/v1/teams', rpgTeam(name, party('BARD'))),
    ]).flat();
    for (const write of writes) void write.then(() => answered++);
    for (let round = 0; round < 20; round++) {
      await api.get('/health/live');
      await api.get(`/v1/matches/${matchId}`);
      await api.get(`/v1/matches/${matchId}/events`);
    }
    expect(answered).toBe(0);
    return { answers: Promise.all(writes) };
  }

  async function countStored(name: string) {
    const matches = (await api.all('/v1/matches')).filter(({ seed }) => seed === name);
    return [matches.length, (await api.all(`/v1/teams?name=${name}`)).length];
  }

  test('reads are answered, and writes wait and are then done once each', async () => {
    const { answers } = await readBesideWrites('patient');
    rival.exec('COMMIT');

    expect(new Set((await answers).map(({ status }) => status))).toEqual(new Set([201, 202]));
    expect(await countStored('patient')).toEqual([20, 20]);
  });

  test('writes that have waited too long are refused, and all is well afterwards', async () => {
    const { answers } = await readBesideWrites('refused');
    for (const { status, body } of await answers) {
      expect([status, body.code]).toEqual([503, 'UNAVAILABLE']);
      expect(body.detail).toMatch(/Another process is holding the database's write lock/);
    }
    expect(await readiness()).toBe(503);

    rival.exec('COMMIT');
    await eventually(async () => expect(await readiness()).toBe(200));
    expect(await countStored('refused')).toEqual([0, 0]);
    await api.play(DEMO_MATCH);
  });
});

describe('on the file of a running server', () => {
  test('a second server says why it does not start, by whatever path it comes', async () => {
    const link = `${databaseFile()}.link`;
    symlinkSync(databaseFile(), link);
    const variables = { ...server.variables, DATABASE_URL: `sqlite:${link}`, PORT: '0' };
    const { code, stdout, stderr } = await runCommand(['serve'], variables);

    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toContain(`Another server is using SQLite at ${link}. Stop it`);
    await api.play(DEMO_MATCH);
  });

  test('commands work', async () => {
    for (const command of [['migrate'], ['import', 'examples/ravens.csv']]) {
      expect(await runCommand(command, server.variables)).toMatchObject({ code: 0 });
    }
    expect(await api.all('/v1/teams?name=Ravens')).toHaveLength(1);
  });

  test('a second server takes over if the first is killed meanwhile', async () => {
    const { id } = await api.play(DEMO_MATCH);
    const first = server.server;
    const starting = server.startServer({ SHUTDOWN_GRACE_SECONDS: '60' });
    await eventually(() => expect(server.server.stderr).toMatch(/Waiting 65 s for it to stop/));
    await first.end('SIGKILL');
    await starting;

    expect(await api.get(`/v1/matches/${id}`)).toMatchObject({ status: 'COMPLETED' });
    await api.play(DEMO_MATCH);
  });
});
