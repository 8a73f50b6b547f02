import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { LadderLeague, MATCHES_PER_MEETING, recordIn } from '../support/ladder-league.js';

const ENTRIES = 6;
const MATCHES = (ENTRIES * (ENTRIES - 1) * MATCHES_PER_MEETING) / 2;
/** They never come within range, so each duel lasts until its time is up. */
const SLOW_BOT = { tactic: 'HOLD' };

const deployment = useDeployment({ WORKER_THREADS: '1', LEASE_SECONDS: '2', MAX_ATTEMPTS: '20' });

test('a ladder that is killed twice in its midst counts every match once', async () => {
  const league = await LadderLeague.open(deployment.api, {
    timeLimitSeconds: 1500,
    startDistance: 20,
  });
  const count = async (status: string) =>
    (await deployment.database.sql(`SELECT 1 FROM runs WHERE kind = 'match' AND ${status}`)).length;
  let entered = 0;
  for (const size of [ENTRIES - 2, ENTRIES]) {
    const earlier = await count(`status = 'COMPLETED'`);
    const labels = Array.from({ length: size - entered }, () => entered++);
    await Promise.all(labels.map((label) => league.enter(label, SLOW_BOT)));
    await eventually(async () =>
      expect(await count(`status = 'COMPLETED'`)).toBeGreaterThan(earlier),
    );
    await deployment.stop('SIGKILL');
    expect(await count(`status <> 'COMPLETED'`)).toBeGreaterThan(0);
    await deployment.start();
  }

  const standings = await league.settled();

  expect(await league.matches()).toHaveLength(MATCHES);
  for (const { entryId, record } of standings) {
    expect(record.played).toBe((ENTRIES - 1) * MATCHES_PER_MEETING);
    expect(recordIn(await league.matches(`entryId=${entryId}`), entryId)).toEqual(record);
  }
});
