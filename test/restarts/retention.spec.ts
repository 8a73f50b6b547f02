import { v7 } from 'uuid';
import { Deployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { logOf, scrape } from '../support/observation.js';
import { WebhookReceiver } from '../support/webhook-receiver.js';
import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';

const HOUR = 3_600_000;

let deployment: Deployment;
beforeEach(() => (deployment = new Deployment()).start());
afterEach(() => deployment.dispose());

async function restartWith(days: string): Promise<void> {
  await deployment.stop();
  await deployment.start({ RETENTION_DAYS: days });
}

async function rowsIn(table: string): Promise<number> {
  return (await deployment.database.sql(`SELECT 1 FROM ${table}`)).length;
}

test('deletes runs with their logs, tags and links, in several batches, and keeps records', async () => {
  const { api } = deployment;
  const team = await api.post('/v1/teams', rpgTeam('Reds', party('FIGHTER')));
  const matches = Array(120).fill(rpgMatch({ id: team.id }, party('FIGHTER')));
  const { items } = await api.post('/v1/matches/batch?wait=30', { matches });
  await api.post(`/v1/matches/${items[0].id}/share`);
  expect(await rowsIn('log_chunks')).toBeGreaterThanOrEqual(120);

  await restartWith('0.00001');

  await eventually(async () => expect(await rowsIn('runs')).toBe(0));
  for (const table of ['log_chunks', 'run_tags', 'run_shares']) expect(await rowsIn(table)).toBe(0);
  expect((await api.get(`/v1/teams/${team.id}`)).record.played).toBe(120);
});

test('goes by when a run finished, and leaves unfinished ones however old', async () => {
  const runs = new PlantedRuns(deployment);
  const plantOld = async (status: string, hoursSinceEnd?: number) => {
    const id = v7({ msecs: Date.now() - 100 * HOUR });
    const finishedAt = hoursSinceEnd ? Date.now() - hoursSinceEnd * HOUR : 'NULL';
    await runs.plant({ ...NOT_DUE, id: `'${id}'`, status: `'${status}'`, finishedAt });
    return id;
  };
  const kept = [await plantOld('QUEUED'), await plantOld('PAUSED'), await plantOld('FAILED', 11)];
  const gone = [];
  for (const status of ['COMPLETED', 'FAILED', 'CANCELLED']) gone.push(await plantOld(status, 13));

  await restartWith('0.5');

  await eventually(() =>
    expect(deployment.processes.flatMap(logOf)).toContainEqual(
      expect.objectContaining({ msg: 'Deleted expired runs', count: 3 }),
    ),
  );
  for (const id of gone) expect(await runs.row(id)).toBeUndefined();
  for (const id of kept) expect(await runs.row(id)).toBeDefined();
});

test('deletes delivered and failed webhook deliveries, and keeps pending ones', async () => {
  const { api, database } = deployment;
  const receivers = await Promise.all(
    [200, 410, 500].map((status) => WebhookReceiver.start(status)),
  );
  receivers[2]!.otherwise = 500;
  const statuses = async () =>
    (await database.sql('SELECT status FROM webhook_deliveries'))
      .map(({ status }) => status)
      .sort();
  try {
    for (const { url } of receivers)
      await api.post('/v1/webhooks', { url, events: ['match.completed'] });
    await api.play(rpgMatch(party('FIGHTER'), party('FIGHTER')));
    await eventually(async () =>
      expect(await statuses()).toEqual(['DELIVERED', 'FAILED', 'PENDING']),
    );
    expect(await scrape(api)).toMatchObject({
      scrimmage_webhook_deliveries_pending: 1,
      scrimmage_webhook_deliveries_failed: 1,
    });

    await restartWith('0.00001');

    await eventually(async () => expect(await statuses()).toEqual(['PENDING']));
    expect((await scrape(api)).scrimmage_webhook_deliveries_failed).toBe(0);
  } finally {
    await Promise.all(receivers.map((receiver) => receiver.close()));
  }
});
