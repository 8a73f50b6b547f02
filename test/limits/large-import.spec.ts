import Sqlite from 'better-sqlite3';
import { useCappedServer } from '../support/capped-server.js';
import { importer } from '../support/importing.js';

const server = useCappedServer();
const { api } = server;

/** The most teams that a sheet may hold, on nearly the most lines. */
const ROWS = Array.from({ length: 500 * 19 }, (_, row) => `Team ${row % 500},rpg,P${row},bard`);
const SHEET = ['team,game,player,class', ...ROWS].join('\n');

function isWriting(): boolean {
  const connection = new Sqlite(server.database.url.replace('sqlite:', ''), { timeout: 0 });
  try {
    connection.exec('BEGIN IMMEDIATE; ROLLBACK');
    return false;
  } catch (error) {
    expect(error).toMatchObject({ code: 'SQLITE_BUSY' });
    return true;
  } finally {
    connection.close();
  }
}

test.each([
  ['rehearses', '?dryRun=true', 'CREATED', 0],
  ['creates', '', 'CREATED', 500],
  ['updates', '', 'UPDATED', 500],
])('the server answers while an import %s 500 teams', async (_name, query, action, saved) => {
  let isOver = false;
  const importing = importer(api)
    .report(SHEET, query)
    .finally(() => (isOver = true));
  // A request that was sent and answered under the import's lock did not wait for the import.
  let answeredMeanwhile = 0;
  while (!isOver) {
    const wasWriting = isWriting();
    await api.get('/health/live');
    if (wasWriting && isWriting()) answeredMeanwhile++;
  }

  expect(answeredMeanwhile).toBeGreaterThan(5);
  expect((await importing).entrants).toMatchObject(Array(500).fill({ action }));
  expect(await api.all('/v1/teams')).toHaveLength(saved);
});
