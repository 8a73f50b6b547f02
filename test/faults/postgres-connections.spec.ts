import { createPgBouncer } from '../../scripts/services/pgbouncer.js';
import { createPostgres } from '../../scripts/services/postgres.js';
import type { Service } from '../../scripts/services/service.js';
import { MIGRATIONS } from '../../migrations/index.js';
import { ApiClient } from '../support/api-client.js';
import { eventually } from '../support/eventually.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useScratchFolder } from '../support/scratch-folder.js';
import { runCommand, ScrimmageProcess } from '../support/scrimmage-process.js';
import { createDatabase, runSql, type TestDatabase } from '../support/test-database.js';
import { issueCertificates } from './certificates.js';

const certificates = issueCertificates(useScratchFolder().folder);
let postgres: Service;
let pooler: Service;
let database: TestDatabase;
let url: URL;
let server: ScrimmageProcess | undefined;

beforeAll(async () => {
  postgres = await createPostgres({ tls: certificates, hasSocket: true });
  pooler = await createPgBouncer(postgres.url);
  await Promise.all([postgres.start(), pooler.start()]);
});
afterAll(() => Promise.all([pooler?.dispose(), postgres?.dispose()]));

beforeEach(async () => {
  database = await createDatabase(postgres.url);
  url = new URL(database.url);
});
afterEach(() => server?.end('SIGKILL'));

const migrate = (DATABASE_URL: string) => runCommand(['migrate'], { DATABASE_URL });

async function serve(DATABASE_URL: string): Promise<ApiClient> {
  server = new ScrimmageProcess(['serve'], { DATABASE_URL, PORT: '0', WORKER_THREADS: '1' });
  const [, origin] = await server.printed(/listening on (\S+)\n/);
  return new ApiClient(() => origin!);
}

test('through PgBouncer, processes migrate in turn and leave nothing in a session', async () => {
  const pooled = new URL(url.pathname, pooler.url).href;
  // With this default, one that waited for the lock would not see what the other had applied.
  await database.sql(
    `ALTER DATABASE ${url.pathname.slice(1)} SET default_transaction_isolation = 'repeatable read'`,
  );

  const results = await Promise.all([migrate(pooled), migrate(pooled), migrate(pooled)]);
  await (await serve(pooled)).play(DEMO_MATCH);
  await server!.end('SIGTERM');

  for (const result of results) expect(result).toMatchObject({ code: 0, stderr: '' });
  const printed = results.map(({ stdout }) => stdout).join('');
  expect(printed.match(/^Applied/gm)).toHaveLength(MIGRATIONS.length);
  expect(await database.sql(`SELECT 1 FROM pg_locks WHERE locktype = 'advisory'`)).toEqual([]);
  expect(await runSql(pooled, 'SHOW idle_in_transaction_session_timeout')).toEqual([
    { idle_in_transaction_session_timeout: '0' },
  ]);
});

test('a certificate from a private authority is trusted only if the URL names that', async () => {
  url.hostname = 'localhost';
  const verified = `${url.href}?sslmode=verify-full`;

  const [untrusted, trusted] = await Promise.all([
    migrate(verified),
    migrate(`${verified}&sslrootcert=${certificates.authority}`),
  ]);

  expect(untrusted).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot open PostgreSQL at localhost.*certificate/),
  });
  expect(trusted).toMatchObject({ code: 0, stderr: '' });
});

test('a database that refuses writes is not ready, until it takes them again', async () => {
  const api = await serve(database.url);
  const setReadOnly = async (isReadOnly: boolean) => {
    await database.sql(`ALTER SYSTEM SET default_transaction_read_only = ${isReadOnly}`);
    await database.sql('SELECT pg_reload_conf()');
    await eventually(async () =>
      expect((await api.send('GET', '/health/ready')).body.database).toBe(!isReadOnly),
    );
  };

  await setReadOnly(true);
  expect((await api.send('POST', '/v1/matches', DEMO_MATCH)).body.code).toBe('UNAVAILABLE');

  await setReadOnly(false);
  await api.play(DEMO_MATCH);
});

test("a URL can name a user and the server's socket, whose absence is an outage", async () => {
  const [{ folder }] = await database.sql(
    `SELECT current_setting('unix_socket_directories') AS folder`,
  );
  const { username, password, pathname, port } = url;
  const api = await serve(
    `postgresql://${username}:${password}@${pathname}?host=${folder}&port=${port}`,
  );
  await api.play(DEMO_MATCH);

  await postgres.stop();
  const meanwhile = await api.send('GET', '/v1/matches');
  await postgres.start();

  expect(server!.stdout).toContain(`PostgreSQL at ${folder}${pathname}`);
  expect(meanwhile.body.code).toBe('UNAVAILABLE');
  await api.play(DEMO_MATCH);
});
