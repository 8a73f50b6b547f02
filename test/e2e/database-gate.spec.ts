import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { readConfig } from '../../src/platform/config/read-config.js';
import { connect } from '../../src/platform/database/connect.js';
import { Database } from '../../src/platform/database/database.js';
import { outageOf } from '../../src/platform/database/outage.js';
import { eventually } from '../support/eventually.js';
import { createDatabase, ON_POSTGRES, type TestDatabase } from '../support/test-database.js';

let stored: TestDatabase;
let gate: Database;

beforeEach(async () => {
  stored = await createDatabase();
  gate = new Database(await connect(readConfig({ DATABASE_URL: stored.url }, 'tool').database, []));
  await stored.sql('CREATE TABLE numbers (n integer)');
});
afterEach(async () => {
  await gate.onApplicationShutdown();
  await stored.drop();
});

const insert = (n: number) => gate.write((db) => db.query(`INSERT INTO numbers VALUES (${n})`));
const numbers = async () =>
  (await stored.sql('SELECT n FROM numbers ORDER BY n')).map(({ n }) => n);

/** Inserts by a nested write, and gives others a turn before it commits or rolls back. */
function insertSlowly(n: number, shouldFail: boolean, effect = () => {}): Promise<void> {
  return gate.write(async () => {
    await insert(n);
    gate.afterCommit(effect);
    await nextTurn();
    if (shouldFail) throw new Error('Rolled back.');
  });
}

test('of 200 concurrent writes, just those that commit are stored and have effects', async () => {
  const all = Array.from({ length: 200 }, (_, n) => n);
  const effects = new Set<number>();
  const outcomes = await Promise.allSettled(
    all.map((n) => insertSlowly(n, n % 3 === 0, () => effects.add(n))),
  );
  const kept = all.filter((n) => n % 3 !== 0);

  expect(all.filter((n) => outcomes[n]!.status === 'fulfilled')).toEqual(kept);
  expect(await numbers()).toEqual(kept);
  expect(effects).toEqual(new Set(kept));
});

test('a read sees its own transaction, and no other', async () => {
  const read = () => gate.read((db) => db.query('SELECT n FROM numbers'));
  let inside: unknown;
  const writing = gate.write(async () => {
    await insert(1);
    inside = await read();
    await nextTurn();
    throw new Error('Rolled back.');
  });
  const outside = nextTurn().then(read);

  await expect(writing).rejects.toThrow('Rolled back.');
  expect(inside).toEqual([{ n: 1 }]);
  expect(await outside).toEqual([]);
});

test('a write that an effect starts waits for its own turn', async () => {
  let started: Promise<void> | undefined;
  const outer = gate.read(() =>
    insertSlowly(1, false, () => void (started = insertSlowly(2, false))),
  );
  await Promise.all([outer, insert(3)]);
  await started;

  expect(await numbers()).toEqual([1, 2, 3]);
});

(ON_POSTGRES ? test.skip : test)('another process can write to the same SQLite file', async () => {
  const script = `const db = require('better-sqlite3')(process.argv[1], { timeout: 60000 });
    for (let count = 0; count < 200; count++) db.exec('INSERT INTO numbers VALUES (-1)');`;
  const rival = spawn(process.execPath, ['-e', script, stored.url.replace('sqlite:', '')]);
  const exit = once(rival, 'exit');
  let written = 0;
  while (rival.exitCode === null && rival.signalCode === null) {
    // Reading first is what fails a deferred transaction when the rival commits in between.
    await gate.write(async (db) => {
      await db.query('SELECT count(*) FROM numbers');
      await insert(written++);
    });
    await sleep(1);
  }

  expect(await exit).toEqual([0, null]);
  expect(await numbers()).toHaveLength(200 + written);
});

(ON_POSTGRES ? describe.skip : describe)("while a rival holds SQLite's write lock", () => {
  let rival: Sqlite.Database;
  beforeEach(() => {
    rival = new Sqlite(stored.url.replace('sqlite:', '')).exec('BEGIN IMMEDIATE');
  });
  afterEach(() => void rival.close());

  test('reads go on, and writes wait and are then done once each, in order', async () => {
    const effects: number[] = [];
    const writes = [1, 2, 3].map((n) => insertSlowly(n, n === 2, () => effects.push(n)));
    const outcomes = Promise.allSettled(writes);
    await sleep(50);
    expect(await gate.read((db) => db.query('SELECT n FROM numbers'))).toEqual([]);
    rival.exec('COMMIT');

    expect((await outcomes).map(({ status }) => status)).toEqual([
      'fulfilled',
      'rejected',
      'fulfilled',
    ]);
    expect(effects).toEqual([1, 3]);
    expect(await numbers()).toEqual([1, 3]);
  });

  test('a write inside a read waits too, and not for those that its read keeps out', async () => {
    const writes = Promise.all([insert(1), gate.read(() => insert(2))]);
    await sleep(50);
    rival.exec('COMMIT');
    await writes;

    expect(await numbers()).toEqual([1, 2]);
  });
});

test('a database that was full counts as writable again once a trial write passes', async () => {
  // PostgreSQL has no such cap, so there the statement raises the error itself.
  const overfill = ON_POSTGRES
    ? 'DO $$ BEGIN RAISE disk_full; END $$'
    : 'INSERT INTO numbers VALUES (zeroblob(500000))';
  const capPages = (pages: number) =>
    ON_POSTGRES || gate.read((db) => db.query(`PRAGMA max_page_count = ${pages}`));
  await capPages(50);

  expect(await gate.write((db) => db.query(overfill)).catch(outageOf)).toBe('full');
  await insert(1);
  await expect(gate.requireWritable()).rejects.toThrow('refuses writes');

  await capPages(5000);
  await eventually(() => gate.requireWritable());
  await gate.requireWritable();
  expect(await numbers()).toEqual([1]);
  const trial = gate.read((db) => db.query('SELECT * FROM trial_write'));
  await expect(trial).rejects.toThrow(/no such|not exist/);
});
