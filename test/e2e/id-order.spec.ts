import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { party } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { runToEnd } from '../support/split-runs.js';
import { ON_POSTGRES } from '../support/test-database.js';

const server = useSharedServer();
const { api, database } = server;

(ON_POSTGRES ? test : test.skip)('in a Danish database, every id sorts by its bytes', async () => {
  const collations = await database.sql(
    `SELECT DISTINCT collation_name FROM information_schema.columns
     WHERE table_schema = current_schema AND character_maximum_length = 36`,
  );

  expect(await database.sql(`SELECT 'aa' > 'ff' AS danish`)).toEqual([{ danish: true }]);
  expect(collations).toEqual([{ collation_name: 'C' }]);
});

test('a list is newest first across its pages, whatever letters its ids have', async () => {
  const planted = new PlantedRuns(server);
  const ids = ['a9', 'aa', 'ab', 'ff'].map((time) => `01900000-00${time}-7000-8000-000000000000`);
  for (const id of ids) await planted.plant({ ...NOT_DUE, id: `'${id}'` });

  const listed = await api.all('/v1/matches?status=QUEUED&first=1');

  expect(listed.map(({ id }) => id)).toEqual(ids.toReversed());
});

test("a tournament's result does not depend on which row holds which match", async () => {
  const entrants = [party('FIGHTER', 'FIGHTER'), party('BARD', 'BARD')];
  const input = { format: 'ROUND_ROBIN', seed: 'rows', game: { rpg: { entrants } } };
  const { id, standings } = await runToEnd(server, 'tournaments', input);
  expect(standings[0]).toMatchObject({ played: 2, won: 2 });

  // The two matches change places, and the round is counted again.
  await database.sql(
    `UPDATE runs SET seed = other.seed, spec = other.spec, output = other.output
     FROM (SELECT id, seed, spec, output FROM runs WHERE "parentId" = '${id}' LIMIT 2) AS other
     WHERE runs."parentId" = '${id}' AND runs.id <> other.id`,
  );
  await database.sql(
    `UPDATE runs SET status = 'QUEUED', attempt = attempt + 1, "finishedAt" = NULL,
       output = '{"completedRounds":0,"tallies":{}}' WHERE id = '${id}'`,
  );

  expect(await api.get(`/v1/tournaments/${id}?wait=30`)).toMatchObject({
    status: 'COMPLETED',
    standings,
  });
});
