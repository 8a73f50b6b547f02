import { jest } from '@jest/globals';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { EntityManager } from 'typeorm';
import { DEFAULT_WORKSPACE_ID } from '../../src/platform/caller.js';
import { readConfig } from '../../src/platform/config/read-config.js';
import { ApiClient } from '../support/api-client.js';
import { useDeployment } from '../support/deployment.js';
import { furnish } from '../support/operations/call.js';
import { documentOf, ROOT_FIELDS } from '../support/operations/contracts.js';
import { IDLE, marked, saveProgram } from '../support/program-inputs.js';
import { DEMO_MATCH, party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { ON_POSTGRES } from '../support/test-database.js';

const built = (path: string) => import(`../../dist/src/${path}`);
const { createApi } = await built('app/create-app.js');
const { Database } = await built('platform/database/database.js');

const ROWS = 6;
const deployment = useDeployment();
let app: NestExpressApplication;
let origin: string;
let programId: string;
const api = new ApiClient(() => origin);

// The built service makes the rows. An API in this process reads them, where its SQL can be seen.
beforeAll(async () => {
  for (let row = 0; row < ROWS; row++) {
    await furnish(deployment.api, DEFAULT_WORKSPACE_ID);
    await deployment.api.post('/v1/workspaces', { name: 'Club' });
  }
  programId = (await saveProgram(deployment.api, 'Revised', IDLE, 'rpg')).id;
  for (let row = 1; row < ROWS; row++)
    await deployment.api.patch(`/v1/programs/${programId}`, marked(IDLE, row));
  // The newest matches are all of one chunk, since a longer log takes a query for each.
  for (let row = 0; row < ROWS; row += 2) await deployment.api.play(DEMO_MATCH);
  // Rated matches, so that the leaderboard has as many rows as the other lists.
  for (let row = 0; row < ROWS; row += 2) {
    const save = () =>
      deployment.api.post('/v1/teams', { ...rpgTeam('Rated', party('MAGE')), programId });
    await deployment.api.play(rpgMatch({ id: (await save()).id }, { id: (await save()).id }));
  }
  await deployment.stop();
  app = await createApi(
    readConfig({ DATABASE_URL: deployment.database.url, LOG_LEVEL: 'error' }, 'tool'),
  );
  await app.listen(0, '127.0.0.1');
  origin = await app.getUrl();
});
afterAll(() => app.close());

const variablesOf = (query: string, first: number) => ({
  first,
  ...(query.includes('leaderboard') && { game: 'rpg' }),
  ...(query.includes('programRevisions') && { id: programId }),
});

async function queriesFor(query: string, first: number): Promise<[string, unknown[]][]> {
  const logger = await app
    .get(Database)
    .read(async ({ dataSource }: EntityManager) => dataSource.logger);
  const logged = jest.spyOn(logger, 'logQuery').mockClear();
  const [page] = Object.values<any>(await api.graphql(query, variablesOf(query, first)));
  expect(page.items).toHaveLength(first);
  return logged.mock.calls.map(([sql, parameters]: any) => [sql, parameters]);
}

const lists = [...ROOT_FIELDS].filter(
  ([name, { field }]) => name !== 'games' && String(field.type).endsWith('Page!'),
);

test.each([
  ...lists.map(([name]) => [name, documentOf(name)]),
  [
    'matches with their logs',
    'query ($first: Int) { matches(first: $first) { items { events(first: 1) { nextCursor } frames(first: 1) { nextCursor } transcript replay } } }',
  ],
])('a longer list of %s makes no more queries', async (_name, query) => {
  // The first read of a leaderboard also fits its ratings.
  await api.graphql(query!, variablesOf(query!, 1));
  const few = (await queriesFor(query!, ROWS / 2)).length;

  expect(few).toBeGreaterThan(0);
  expect(await queriesFor(query!, ROWS)).toHaveLength(few);
});

// PostgreSQL plans by its statistics, which say little of a few rows.
const testOnSqlite = ON_POSTGRES ? test.skip : test;

testOnSqlite("a page of runs does not go through all the workspace's", async () => {
  const steps: string[] = [];
  for (const [sql, parameters] of await queriesFor(documentOf('matches'), ROWS)) {
    const plan = await app
      .get(Database)
      .read((manager: EntityManager) => manager.query(`EXPLAIN QUERY PLAN ${sql}`, parameters));
    steps.push(
      ...plan.map(({ detail }: any) => detail).filter((step: string) => / run /.test(step)),
    );
  }

  expect(steps).toEqual([
    expect.stringContaining('(workspaceId=? AND kind=?)'),
    expect.stringContaining('id=?)'),
  ]);
});
