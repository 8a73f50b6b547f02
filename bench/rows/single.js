import { addAndWaitRate } from '../peers/bare-bullmq.js';
import { builtRelease, RELEASE_NAME } from '../peers/release.js';
import { BATTLE } from '../support/match-ups.js';
import { mediansInTurn, rateOfClients } from '../support/timing.js';

const LOAD = { clients: 32, seconds: 4 };
const WARM_UP = { ...LOAD, seconds: 8 };
const ROUNDS = 5;

export async function measure(report, servers) {
  const checkout = builtRelease();
  const onPostgres = await servers.onPostgres({ isSynced: true });
  const [ours, bare, released] = await ratesOf([
    playsOn(onPostgres),
    (load) => addAndWaitRate(onPostgres.settings.REDIS_URL, load),
    playsOn(await servers.onPostgres({ isSynced: true, checkout })),
  ]);
  const row = { work: 'Single RPG matches with `?wait`, PostgreSQL and BullMQ', ours, unit: '/s' };
  report.addRatio({ ...row, beside: 'Add and wait on bare BullMQ', theirs: bare, atLeast: 0.2 });
  report.addRatio({ ...row, beside: RELEASE_NAME, theirs: released, atLeast: 1 });

  const onSqlite = await ratesOf([
    playsOn(await servers.onSqlite()),
    playsOn(await servers.onSqlite({ checkout })),
  ]);
  report.addRatio({
    work: 'Single RPG matches with `?wait`, SQLite',
    ours: onSqlite[0],
    beside: RELEASE_NAME,
    theirs: onSqlite[1],
    unit: '/s',
    atLeast: 2,
  });
}

function playsOn(server) {
  return (load) => rateOfClients(() => server.complete('/v1/matches', { game: BATTLE }), load);
}

async function ratesOf(measurements) {
  for (const rateAt of measurements) await rateAt(WARM_UP);
  return mediansInTurn(
    ROUNDS,
    measurements.map((rateAt) => () => rateAt(LOAD)),
  );
}
