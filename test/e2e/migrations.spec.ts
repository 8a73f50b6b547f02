import { MIGRATIONS } from '../../migrations/index.js';
import { ENTITIES } from '../../src/app/entities.js';
import { readConfig } from '../../src/platform/config/read-config.js';
import { connect } from '../../src/platform/database/connect.js';
import { runCommand } from '../support/scrimmage-process.js';
import { createDatabase, type TestDatabase } from '../support/test-database.js';

let database: TestDatabase;

beforeEach(async () => {
  database = await createDatabase();
});
afterEach(() => database.drop());

const run = (command: string) => runCommand([command], { DATABASE_URL: database.url, PORT: '0' });

test('the migrated database does not drift from the entities', async () => {
  expect((await run('migrate')).code).toBe(0);
  const location = readConfig({ DATABASE_URL: database.url }, 'tool').database;
  const source = await connect(location, ENTITIES);
  const { upQueries } = await source.driver.createSchemaBuilder().log();
  await source.destroy();

  expect(upQueries.map(({ query }) => query)).toEqual([]);
});

test('migrating at once, and then again, applies each migration once', async () => {
  const results = await Promise.all([run('migrate'), run('migrate'), run('migrate')]);
  results.push(await run('migrate'));
  const printed = results.map(({ stdout }) => stdout).join('');

  for (const result of results) expect(result).toMatchObject({ code: 0, stderr: '' });
  expect(printed.match(/^Applied/gm)).toHaveLength(MIGRATIONS.length);
});

test('a database from a newer version is refused', async () => {
  await run('migrate');
  await database.sql(
    `INSERT INTO migrations ("timestamp", name) VALUES (9000000000000, 'Future9000000000000')`,
  );

  for (const { code, stderr } of await Promise.all([run('migrate'), run('serve')])) {
    expect(code).toBe(1);
    expect(stderr).toContain('A newer Scrimmage has migrated this database (Future9000000000000)');
  }
});
