import { eventually } from '../support/eventually.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useCluster } from './cluster.js';

const BATCH_SIZE = 1000;
const BUNDLE_SIZE = 32;

const cluster = useCluster();

test("a batch outlives its bundles' first runs, and a worker that stops midway", async () => {
  const { admin, deployment } = cluster;
  const count = async (condition: string) =>
    (await deployment.database.sql(`SELECT 1 FROM runs WHERE ${condition}`)).length;
  const { items } = await admin.post('/v1/matches/batch', {
    matches: Array(BATCH_SIZE).fill(DEMO_MATCH),
  });
  const firsts = items.filter((_match: object, place: number) => place % BUNDLE_SIZE === 0);
  for (const { id } of firsts) await admin.post(`/v1/matches/${id}/cancel`);

  const leaver = await cluster.startWorker();
  await eventually(async () => expect(await count(`status = 'COMPLETED'`)).toBeGreaterThan(0));
  await Promise.all([leaver.process.end('SIGTERM'), cluster.startWorker(), cluster.startWorker()]);

  const expected = BATCH_SIZE - firsts.length;
  await eventually(async () => expect(await count(`status = 'COMPLETED'`)).toBe(expected));
  expect(await count(`status = 'CANCELLED'`)).toBe(firsts.length);
  expect(await count('failures > 0')).toBe(0);
  expect(await deployment.database.sql('SELECT 1 FROM log_chunks')).toHaveLength(expected);
});
