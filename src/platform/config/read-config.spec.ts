import { readConfig } from './read-config.js';

const SHARED = { DATABASE_URL: 'postgres://user:secret@db/games', REDIS_URL: 'redis://cache' };

test('needs no setting at all', () => {
  expect(readConfig({}, 'serve')).toMatchObject({
    host: '127.0.0.1',
    database: { kind: 'sqlite', path: 'data/scrimmage.db' },
    redisUrl: null,
    adminKey: null,
  });
});

test('takes an empty variable as unset', () => {
  expect(readConfig({ REDIS_URL: '', ADMIN_KEY: ' ', PORT: '' }, 'serve')).toEqual(
    readConfig({}, 'serve'),
  );
});

test.each([
  ['sqlite:games.db', 'games.db'],
  ['sqlite:/var/games.db', '/var/games.db'],
  ['sqlite:///var/games.db', '/var/games.db'],
])('reads %s', (url, path) => {
  expect(readConfig({ DATABASE_URL: url }, 'serve').database).toEqual({ kind: 'sqlite', path });
});

test.each([
  'postgres:///games?host=/run/postgresql',
  'postgresql://user:secret@/games?host=/run/postgresql&port=5433',
  'postgres://user@%2Frun%2Fpostgresql/games',
])('takes the socket URL %s', (url) => {
  expect(readConfig({ DATABASE_URL: url }, 'serve').database).toEqual({ kind: 'postgres', url });
});

test.each([
  [{ PORT: '80a' }, /PORT must be a whole number from 0 to 65535, not "80a"/],
  [{ WORKER_THREADS: '-1' }, /WORKER_THREADS must be a whole number/],
  [{ DATABASE_URL: 'mysql://db' }, /DATABASE_URL must look like sqlite:PATH or postgres:/],
  [{ REDIS_URL: 'localhost:6379' }, /REDIS_URL must look like redis:/],
  [{ REDIS_PREFIX: '{}' }, /REDIS_PREFIX must be up to 64/],
  [{ REDIS_PREFIX: '{games' }, /REDIS_PREFIX must be up to 64/],
  [{ RETENTION_DAYS: '0' }, /RETENTION_DAYS must be a number from 0.00001 to 10000, not "0"/],
  [{ RETENTION_DAYS: '7d' }, /RETENTION_DAYS must be a number/],
  [{ LOG_LEVEL: 'loud' }, /LOG_LEVEL must be one of debug/],
  [{ THREAD_PRIORITY: 'high' }, /THREAD_PRIORITY must be one of normal, low, not "high"/],
  [{ WORKER_THREADS: '0' }, /WORKER_THREADS=0 .* PostgreSQL and Redis/],
  [{ HOST: '0.0.0.0' }, /Set ADMIN_KEY/],
  [{ ADMIN_KEY: 'k'.repeat(15) }, /ADMIN_KEY must be 16 to 256 ASCII characters/],
])('a server refuses %j', (variables, message) => {
  expect(() => readConfig(variables, 'serve')).toThrow(message);
});

test('reports every problem at once, and echoes no secret', () => {
  const read = () =>
    readConfig(
      { PORT: 'x', DATABASE_URL: 'pg://user:hunter2@db', ADMIN_KEY: 'hunter2 !' },
      'serve',
    );

  expect(read).toThrow(/PORT.*\nDATABASE_URL.*\nADMIN_KEY/);
  expect(read).not.toThrow(/hunter2/);
});

test('a worker needs both PostgreSQL and Redis, and a thread', () => {
  expect(() => readConfig({ REDIS_URL: SHARED.REDIS_URL }, 'worker')).toThrow(
    /SQLite belongs to one/,
  );
  expect(() => readConfig({ DATABASE_URL: SHARED.DATABASE_URL }, 'worker')).toThrow(/REDIS_URL/);
  expect(() => readConfig({ ...SHARED, WORKER_THREADS: '0' }, 'worker')).toThrow(
    /would do nothing/,
  );
  expect(readConfig(SHARED, 'worker').database.kind).toBe('postgres');
});

test.each([
  ['8080', 'http://localhost:8080'],
  ['0.0.0.0:8080', 'http://localhost:8080'],
  ['127.0.0.1:8080', 'http://127.0.0.1:8080'],
  ['[::1]:8080', 'http://[::1]:8080'],
  ['8080-8089', 'http://localhost:8080'],
  ['127.0.0.1:', null],
])('a container that is published at %s links to %s, unless PUBLIC_URL is set', (port, origin) => {
  const linksTo = (PUBLIC_URL?: string) =>
    readConfig({ PUBLISHED_PORT: port, PUBLIC_URL }, 'serve').publicUrl;

  expect(linksTo()).toBe(origin);
  expect(linksTo('https://games.example')).toBe('https://games.example');
});

test('a key allows any host', () => {
  expect(readConfig({ HOST: '0.0.0.0', ADMIN_KEY: 'k'.repeat(16) }, 'serve').host).toBe('0.0.0.0');
});

test('by default, retries begin after 5 seconds and go on for about three days', () => {
  const { retrySeconds } = readConfig({}, 'serve').webhooks;
  expect(retrySeconds[0]).toBe(5);
  expect(Math.round(retrySeconds.reduce((sum, pause) => sum + pause) / 86_400)).toBe(3);
});

test('reads fractions, names, addresses and ranges', () => {
  const variables = {
    WEBHOOK_ALLOW_LIST: 'Frontend, 10.0.0.7 10.1.0.0/16,fd00::7',
    WEBHOOK_RETRY_SECONDS: '0.5,2',
    WEBHOOK_TIMEOUT_SECONDS: '1.5',
  };
  expect(readConfig(variables, 'serve').webhooks).toEqual({
    allowList: ['frontend', '10.0.0.7/32', '10.1.0.0/16', 'fd00::7/128'],
    retrySeconds: [0.5, 2],
    timeoutSeconds: 1.5,
  });
});

test.each([
  ['WEBHOOK_ALLOW_LIST', '10.1'],
  ['WEBHOOK_ALLOW_LIST', '10.0.0.0/33'],
  ['WEBHOOK_ALLOW_LIST', 'frontend:8080'],
  ['WEBHOOK_RETRY_SECONDS', '5,soon'],
  ['WEBHOOK_RETRY_SECONDS', '604801'],
  ['WEBHOOK_RETRY_SECONDS', '1,'.repeat(31)],
  ['WEBHOOK_TIMEOUT_SECONDS', '0'],
])('refuses %s=%s', (name, value) => {
  expect(() => readConfig({ [name]: value }, 'serve')).toThrow(`${name} must`);
});
