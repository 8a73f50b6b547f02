import { eventually } from '../support/eventually.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useCluster } from './cluster.js';

const BATCH_SIZE = 1000;
const CANCELLED_EVERY = 32;

const cluster = useCluster();

test('workers share a batch, pass over its cancelled runs, and outlive one that stops midway', async () => {
  const { admin, deployment } = cluster;
  const count = async (condition: string) =>
    (await deployment.database.sql(`SELECT 1 FROM runs WHERE ${condition}`)).length;
  const { items } = await admin.post('/v1/matches/batch', {
    matches: Array(BATCH_SIZE).fill(DEMO_MATCH),
  });
  const cancelled = items.filter((_match: object, place: number) => place % CANCELLED_EVERY === 0);
  for (const { id } of cancelled) await admin.post(`/v1/matches/${id}/cancel`);

  const leaver = await cluster.startWorker();
  await eventually(async () => expect(await count(`status = 'COMPLETED'`)).toBeGreaterThan(0));
  await Promise.all([leaver.process.end('SIGTERM'), cluster.startWorker(), cluster.startWorker()]);

  const expected = BATCH_SIZE - cancelled.length;
  await eventually(async () => expect(await count(`status = 'COMPLETED'`)).toBe(expected));
  expect(await count(`status = 'CANCELLED'`)).toBe(cancelled.length);
  expect(await count('failures > 0')).toBe(0);
  expect(await deployment.database.sql('SELECT 1 FROM log_chunks')).toHaveLength(expected);
});
