import { DataSource } from 'typeorm';
import { eventually } from '../support/eventually.js';
import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useCluster } from './cluster.js';

const MATCHES = 20;

const WAITERS = `SELECT 1 FROM pg_stat_activity
  WHERE wait_event_type = 'Lock' AND query LIKE 'UPDATE "records"%'`;
/** The sessions that hold a lock on a team's record, and wait for their client. */
const HOLDERS = `SELECT 1 FROM pg_stat_activity
  WHERE state = 'idle in transaction' AND query LIKE 'UPDATE "records"%'`;

describe.each([
  ['straight to PostgreSQL', false],
  ['through PgBouncer', true],
])('%s', (_way, isPooled) => {
  const cluster = useCluster({ LEASE_SECONDS: '3' }, { isPooled });

  // To PostgreSQL this looks like a machine that lost power: the connection stays open, and silent.
  test('a worker that freezes inside a transaction does not hold up the others for good', async () => {
    const { admin, deployment } = cluster;
    const team = await admin.post('/v1/teams', rpgTeam('Reds', party('FIGHTER')));
    const matches = Array(MATCHES).fill(rpgMatch({ id: team.id }, party('FIGHTER')));
    const played = async () => (await admin.get(`/v1/teams/${team.id}`)).record.played;

    // Holding the record ourselves stops the worker at just that statement.
    const blocker = new DataSource({ type: 'postgres', url: deployment.database.url });
    const session = (await blocker.initialize()).createQueryRunner();
    await session.startTransaction();
    await session.query('SELECT 1 FROM records FOR UPDATE');
    const frozen = await cluster.startWorker();
    await admin.post('/v1/matches/batch', { matches });
    await eventually(async () => {
      expect(await deployment.database.sql(WAITERS)).not.toEqual([]);
    });
    frozen.process.signal('SIGSTOP');
    await blocker.destroy();
    await eventually(async () => expect(await deployment.database.sql(HOLDERS)).not.toEqual([]));

    await cluster.startWorker();
    await eventually(async () => expect(await played()).toBe(MATCHES), 90);

    frozen.process.signal('SIGCONT');
    await eventually(() => frozen.api.get('/health/ready'));
    expect(await frozen.process.end('SIGTERM')).toBe(0);
    expect(await played()).toBe(MATCHES);
  });
});
