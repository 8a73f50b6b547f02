// Keeps this version's schemas, migrations and stored data in test/releases, where the tests hold
// every later version to them. With --replace, it rewrites a version that is not yet published.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { VERSION } from '../dist/src/platform/version.js';
import { hashMigrations } from './freeze/hash-migrations.js';
import { populate } from './freeze/populate.js';
import { readAnswers, readLeagueAnswers } from './freeze/read-answers.js';
import { PUBLIC_URL, withServer } from './freeze/server.js';
import { ROOT } from './project.js';

const target = path.join(ROOT, 'test/releases', VERSION);
if (fs.existsSync(target) && !process.argv.includes('--replace')) {
  console.error(`${VERSION} is frozen. Raise the version, or add --replace if it is unpublished.`);
  process.exit(1);
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'scrimmage-'));
try {
  const files = await collectFiles(path.join(scratch, 'scrimmage.db'));
  fs.rmSync(target, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(target, name)), { recursive: true });
    fs.writeFileSync(path.join(target, name), content);
  }
  console.error(`Froze ${VERSION} in ${path.relative(ROOT, target)}.`);
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}

async function collectFiles(database) {
  const { teamFiles, facts } = await withServer(database, populate);
  const files = {
    'database.sqlite': compacted(database),
    'migrations.json': `${JSON.stringify(hashMigrations(), null, 2)}\n`,
    'schema.graphql': fs.readFileSync(path.join(ROOT, 'schema.graphql')),
    'openapi.json': fs.readFileSync(path.join(ROOT, 'openapi.json')),
  };
  // From a new start, so that the answers are those of the file as it was kept.
  await withServer(database, async (api) => {
    const contents = { origin: PUBLIC_URL, ...facts, answers: await readAnswers(api, facts) };
    contents.leagueAnswers = await readLeagueAnswers(api, facts.leagues);
    files['contents.json'] = `${JSON.stringify(contents)}\n`;
    for (const [game, id] of Object.entries(facts.matches)) {
      const replay = await api.get(`/v1/matches/${id}/replay`);
      files[`replays/${game}.json`] = `${JSON.stringify(replay)}\n`;
      files[`teams/${game}.csv`] = teamFiles[game];
    }
  });
  return files;
}

/** The database as one small file. It refuses one with an empty table, which would go untested. */
function compacted(file) {
  const database = new Sqlite(file);
  const tables = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck();
  const empty = tables.all().filter((name) => !database.prepare(`SELECT 1 FROM "${name}"`).get());
  // A token holds for a year at the most, and the tests must outlast that.
  database.prepare('UPDATE user_tokens SET "expiresAt" = ?').run(Date.UTC(2200, 0));
  database.exec('PRAGMA journal_mode = DELETE; VACUUM').close();
  if (empty.length > 0) throw new Error(`populate.js stores nothing in ${empty.join(', ')}.`);
  return fs.readFileSync(file);
}
