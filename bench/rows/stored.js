import { MOST_JOBS_PER_THREAD } from '../../dist/src/runs/life-cycle/worker/appetite.js';
import { noOpRate } from '../peers/bare-bullmq.js';
import { BATTLE } from '../support/match-ups.js';
import { figure } from '../support/report.js';
import { THREADS } from '../support/scrimmage.js';
import { sql } from '../support/servers.js';
import { secondsOf } from '../support/timing.js';

const LOAD = { batches: 20, batchSize: 500 };
const WARM_UP = { ...LOAD, batches: 6 };
/** The most that the server handles at once, and half of it. The peer counts at its better one. */
const PEER_CONCURRENCIES = [1, 0.5].map((share) => share * THREADS * MOST_JOBS_PER_THREAD);

export async function measure(report, servers) {
  const server = await servers.onPostgres();
  let theirs = 0;
  for (const concurrency of PEER_CONCURRENCIES) {
    await noOpRate(server.settings.REDIS_URL, { ...WARM_UP, concurrency });
    theirs = Math.max(theirs, await noOpRate(server.settings.REDIS_URL, { ...LOAD, concurrency }));
  }

  await store(server, WARM_UP);
  const before = await costs(server);
  const seconds = await secondsOf(() => store(server, LOAD));
  const after = await costs(server);
  const count = LOAD.batches * LOAD.batchSize;
  if (after.logs - before.logs !== count) throw new Error('Some matches were not stored.');

  report.addRatio({
    work: 'Stored RPG matches, PostgreSQL and BullMQ',
    ours: count / seconds,
    beside: 'No-op jobs on bare BullMQ',
    theirs,
    unit: '/s',
    atLeast: 0.25,
  });
  const each = (cost) => (after[cost] - before[cost]) / count;
  for (const [what, amount] of [
    ['CPU in the server, threads included', figure(each('cpuSeconds') * 1000, ' ms')],
    ['PostgreSQL tables and indexes, before a vacuum', figure(each('bytes') / 1000, ' kB')],
  ]) {
    report.add({ 'One stored RPG match takes': what, Amount: amount });
  }
}

async function store(server, { batches, batchSize }) {
  const matches = Array.from({ length: batchSize }, () => ({ game: BATTLE }));
  for (let sent = 0; sent < batches; sent++) await server.post('/v1/matches/batch', { matches });
  await server.drained();
}

async function costs(server) {
  const [stored] = await sql(
    server,
    `SELECT count(DISTINCT "runId") AS logs, pg_database_size(current_database()) AS bytes
     FROM log_chunks`,
  );
  return { ...stored, ...(await server.usage()) };
}
