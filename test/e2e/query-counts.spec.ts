import { jest } from '@jest/globals';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { EntityManager } from 'typeorm';
import { callerIn, DEFAULT_WORKSPACE_ID } from '../../src/platform/caller.js';
import { readConfig } from '../../src/platform/config/read-config.js';
import { ApiClient } from '../support/api-client.js';
import { useDeployment } from '../support/deployment.js';
import { newLeague, type TestLeague } from '../support/leagues.js';
import { furnish } from '../support/operations/call.js';
import { documentOf, ROOT_FIELDS } from '../support/operations/contracts.js';
import { IDLE, marked, saveProgram } from '../support/program-inputs.js';
import { DEMO_MATCH, party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { ON_POSTGRES } from '../support/test-database.js';
import type { TestUser } from '../support/users.js';

const built = (path: string) => import(`../../dist/src/${path}`);
const { createApi } = await built('app/create-app.js');
const { RunLists } = await built('runs/life-cycle/store/run-lists.js');
const { Database } = await built('platform/database/database.js');

const ROWS = 6;
const deployment = useDeployment();
let app: NestExpressApplication;
let origin: string;
let programId: string;
let league: TestLeague;
let member: TestUser;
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
  // Rated matches, so that the leaderboard has as many rows as the other lists.
  for (let row = 0; row < ROWS; row += 2) {
    const save = () =>
      deployment.api.post('/v1/teams', { ...rpgTeam('Rated', party('MAGE')), programId });
    await deployment.api.play(rpgMatch({ id: (await save()).id }, { id: (await save()).id }));
  }
  await fillLeagues();
  await deployment.stop();
  app = await createApi(
    readConfig({ DATABASE_URL: deployment.database.url, LOG_LEVEL: 'error' }, 'tool'),
  );
  await app.listen(0, '127.0.0.1');
  origin = await app.getUrl();
});
afterAll(() => app.close());

/** The newest users each have a bot that has played, and an entry in the newest league. */
async function fillLeagues() {
  const { api } = deployment;
  for (let row = 0; row < ROWS; row++) league = await newLeague(api, { finalSize: 2 });
  const bots = [];
  for (let row = 0; row < ROWS; row++) {
    member = await league.entered(`Member ${row}`);
    bots.push({ id: (await member.api.post('/v1/bots', { name: 'Owned' })).id });
  }
  for (let row = 0; row < ROWS; row++) await api.post(`/v1/users/${member.id}/tokens`, {});
  await api.post(`${league.path}/close`);
  await league.until({ status: 'COMPLETED' });
  for (const [row, home] of bots.entries()) {
    await api.play({ game: { battleBots: { home, away: bots.at(row - 1) } } });
  }
  // The newest matches are all of one chunk, since a longer log takes a query for each.
  for (let row = 0; row < ROWS; row++) await member.api.play(DEMO_MATCH);
}

const variablesOf = (query: string, first: number) => ({
  first,
  ...(query.includes('leaderboard') && { game: 'rpg' }),
  ...(query.includes('programRevisions') && { id: programId }),
  ...(query.includes('userTokens') && { id: member.id }),
  ...(/\bleague[A-Z]\w+\(/.test(query) && { id: league.id }),
});

const MATCHES = 'matches(first: 2) { items { id } }';
const SIDE = `{ owner { name } bot { rating { estimate } ${MATCHES} } team { name } }`;
const WALKS = [
  `bots(first: $first) { items { rating { estimate } owner { bots(first: 2) { items { name } } }
    matches(first: 2) { items { home ${SIDE} away ${SIDE} } } } }`,
  `users(first: $first) { items { ${MATCHES} leagueMatches(first: 2) { items { league { name } } }
    bots(first: 2) { items { ${MATCHES} } } } }`,
  `matches(first: $first) { items { owner { name ${MATCHES} } } }`,
  `leagues(first: $first) { items { ${MATCHES} final { standings { entrant { owner { name } } } } } }`,
];

type Queries = [sql: string, parameters: unknown[]][];

async function queriesOf(work: () => Promise<unknown>): Promise<Queries> {
  const logger = await app
    .get(Database)
    .read(async ({ dataSource }: EntityManager) => dataSource.logger);
  const logged = jest.spyOn(logger, 'logQuery').mockClear();
  await work();
  return logged.mock.calls.map(([sql, parameters]: any) => [sql, parameters]);
}

const queriesFor = (query: string, first: number) =>
  queriesOf(async () => {
    const [page] = Object.values<any>(await api.graphql(query, variablesOf(query, first)));
    expect(page.items).toHaveLength(first);
  });

const lists = [...ROOT_FIELDS].filter(
  ([name, { field }]) => name !== 'games' && String(field.type).endsWith('Page!'),
);

test.each([
  ...lists.map(([name]) => [name, documentOf(name)]),
  ...WALKS.map((walk) => [
    `${/\w+/.exec(walk)![0]} with their walks`,
    `query ($first: Int) { ${walk} }`,
  ]),
  [
    'entries with their matches',
    `query ($first: Int, $id: ID!) { leagueEntries(id: $id, first: $first) { items { ${MATCHES} } } }`,
  ],
  [
    'matches with their logs',
    'query ($first: Int) { matches(first: $first) { items { events(first: 1) { nextCursor } frames(first: 1) { nextCursor } highlights { clips { text } } transcript replay } } }',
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

/** How SQLite goes through the runs and their tags. */
async function stepsOf(queries: Queries): Promise<string[]> {
  const steps: string[] = [];
  for (const [sql, parameters] of queries) {
    const plan = await app
      .get(Database)
      .read((manager: EntityManager) => manager.query(`EXPLAIN QUERY PLAN ${sql}`, parameters));
    const details: string[] = plan.map(({ detail }: any) => detail);
    steps.push(...details.filter((step) => / (run|tag0) /.test(step)));
  }
  return steps;
}

const stepsFor = async (query: string) => stepsOf(await queriesFor(query, ROWS / 2));

testOnSqlite("a page of runs does not go through all the workspace's", async () => {
  expect(await stepsFor(documentOf('matches'))).toEqual([
    expect.stringContaining('(workspaceId=? AND kind=?)'),
    expect.stringContaining('id=?)'),
  ]);
});

testOnSqlite.each([
  ['ownerId: "USER"', '(ownerId=? AND kind=?)'],
  ['leagueId: "LEAGUE"', '(leagueId=? AND kind=?)'],
  ['leagueId: "LEAGUE", status: COMPLETED', '(leagueId=? AND kind=?'],
  ['userId: "USER"', '(tag=?)'],
  ['createdAfter: "2020-01-01T00:00:00Z", createdBefore: "2999-01-01T00:00:00Z"', 'id>? AND id<?)'],
  ['userId: "USER", createdAfter: "2020-01-01T00:00:00Z"', '(tag=? AND runId>?)'],
])('runs with %s are found by an index', async (filter, index) => {
  const filled = filter.replace('USER', member.id).replace('LEAGUE', league.id);
  const [first] = await stepsFor(
    `query ($first: Int) { matches(first: $first, ${filled}) { items { id } } }`,
  );

  expect(first).toContain(index);
});

testOnSqlite('a feed looks up only the runs that it has heard of', async () => {
  const caller = callerIn(DEFAULT_WORKSPACE_ID, ['USER'], { userId: member.id });
  const kinds = ['match', 'experiment', 'search', 'tournament'];
  const ids = Array.from({ length: 500 }, (_, place) => `run-${place}`);
  for (const filter of [
    {},
    { leagueId: league.id },
    { ownerId: member.id },
    { userId: member.id },
  ]) {
    const steps = await stepsOf(
      await queriesOf(() => app.get(RunLists).sizesAmong(caller, kinds, ids, filter)),
    );

    expect(steps).toContainEqual(expect.stringMatching(/ run .*id=\?\)/));
    expect(steps.filter((step) => !/(id|runId)=\?\)/.test(step))).toEqual([]);
  }
});
