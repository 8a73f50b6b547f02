import { noOpRate } from '../peers/bare-bullmq.js';
import { builtRelease, RELEASE_NAME } from '../peers/release.js';
import { BATTLE } from '../support/match-ups.js';
import { figure } from '../support/report.js';
import { sql } from '../support/servers.js';
import { mediansInTurn, secondsOf } from '../support/timing.js';

const LOAD = { batches: 10, batchSize: 500 };
const WARM_UP = { ...LOAD, batches: 6 };
const ROUNDS = 3;
/** The peer counts at its better one. */
const PEER_CONCURRENCIES = [256, 128];

export async function measure(report, servers) {
  const server = await servers.onPostgres();
  const release = await servers.onPostgres({ checkout: builtRelease() });
  const measurements = [
    (load) => storingRate(server, load),
    (load) => storingRate(release, load),
    ...PEER_CONCURRENCIES.map(
      (concurrency) => (load) => noOpRate(server.settings.REDIS_URL, { ...load, concurrency }),
    ),
  ];
  for (const rateAt of measurements) await rateAt(WARM_UP);
  const before = await costs(server);
  const [ours, released, ...bare] = await mediansInTurn(
    ROUNDS,
    measurements.map((rateAt) => () => rateAt(LOAD)),
  );
  const after = await costs(server);
  const count = ROUNDS * LOAD.batches * LOAD.batchSize;
  if (after.logs - before.logs !== count) throw new Error('Some matches were not stored.');

  const row = { work: 'Stored RPG matches, PostgreSQL and BullMQ', ours, unit: '/s' };
  const theirs = Math.max(...bare);
  report.addRatio({ ...row, beside: 'No-op jobs on bare BullMQ', theirs, atLeast: 0.25 });
  report.addRatio({ ...row, beside: RELEASE_NAME, theirs: released, atLeast: 1 });
  const each = (cost) => (after[cost] - before[cost]) / count;
  for (const [what, amount] of [
    ['CPU in the server, threads included', figure(each('cpuSeconds') * 1000, ' ms')],
    ['PostgreSQL tables and indexes, before a vacuum', figure(each('bytes') / 1000, ' kB')],
  ]) {
    report.add({ 'One stored RPG match takes': what, Amount: amount });
  }
}

async function storingRate(server, { batches, batchSize }) {
  const matches = Array.from({ length: batchSize }, () => ({ game: BATTLE }));
  const seconds = await secondsOf(async () => {
    for (let sent = 0; sent < batches; sent++) await server.post('/v1/matches/batch', { matches });
    await server.drained();
  });
  return (batches * batchSize) / seconds;
}

async function costs(server) {
  const [stored] = await sql(
    server,
    `SELECT count(DISTINCT "runId") AS logs, pg_database_size(current_database()) AS bytes
     FROM log_chunks`,
  );
  return { ...stored, ...(await server.usage()) };
}
