import { jest } from '@jest/globals';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { ENTITIES } from '../../src/app/entities.js';
import { PlatformModule } from '../../src/app/platform.module.js';
import { SavedModule } from '../../src/entrants/saved/saved.module.js';
import { OPERATOR } from '../../src/platform/caller.js';
import { readConfig } from '../../src/platform/config/read-config.js';
import { Database } from '../../src/platform/database/database.js';
import { newId } from '../../src/platform/ids.js';
import { RunEntity } from '../../src/runs/life-cycle/model/run.entity.js';
import { RunEndings } from '../../src/runs/life-cycle/store/run-endings.js';
import { DeliveryLog } from '../../src/runs/webhooks/delivery-log.js';
import { WebhooksModule } from '../../src/runs/webhooks/webhooks.module.js';
import { WebhooksService } from '../../src/runs/webhooks/webhooks.service.js';
import { Deployment } from '../support/deployment.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { WebhookReceiver } from '../support/webhook-receiver.js';

// It finds package.json only from its compiled place.
jest.unstable_mockModule('../../src/platform/version.js', () => ({ VERSION: '0.0.0' }));
const { MatchesModule } = await import('../../src/matches/matches.module.js');

const deployment = new Deployment();
let app: INestApplicationContext;
let database: Database;
let match: RunEntity;
let receiver: WebhookReceiver;

/** Leaves a completed match, and services that send nothing, as in a command. */
beforeAll(async () => {
  receiver = await WebhookReceiver.start();
  await deployment.start();
  const { id } = await deployment.api.play(DEMO_MATCH);
  await deployment.stop();
  const config = readConfig({ DATABASE_URL: deployment.database.url, LOG_LEVEL: 'warn' }, 'tool');
  const imports = [PlatformModule.with(config, ENTITIES), SavedModule, MatchesModule];
  app = await NestFactory.createApplicationContext(
    { module: WebhooksModule, imports },
    { logger: false, abortOnError: false },
  );
  database = app.get(Database);
  match = await database.read((manager) => manager.findOneByOrFail(RunEntity, { id }));
});
afterAll(async () => {
  await Promise.all([app.close(), receiver.close()]);
  await deployment.dispose();
});

async function webhookQueriesOf(work: () => Promise<unknown>): Promise<number> {
  const logger = await database.read(async (manager) => manager.dataSource.logger);
  const spy = jest.spyOn(logger, 'logQuery');
  await work();
  const count = spy.mock.calls.filter(([query]) => query.includes('webhook')).length;
  spy.mockRestore();
  return count;
}

function end(count: number, changes: Partial<RunEntity> = {}): Promise<void> {
  const runs = Array.from({ length: count }, () => ({ ...match, id: newId(), ...changes }));
  return database.write((manager) => app.get(RunEndings).tell(runs, manager));
}

test('deliveries share the fate of their transaction, and cost no query for each row', async () => {
  expect(await webhookQueriesOf(() => end(50))).toBe(1);

  const input = { url: receiver.url, events: ['match.completed'] };
  const create = () => app.get(WebhooksService).create(OPERATOR, input);
  const webhooks = [await create(), await create()];
  expect(await webhookQueriesOf(() => end(50))).toBe(2);
  expect(await webhookQueriesOf(() => end(50, { kind: 'unlisted' }))).toBe(0);
  expect(await webhookQueriesOf(() => end(50, { status: 'CANCELLED' }))).toBe(0);
  const undone = database.write(async () => {
    await end(1);
    throw new Error('Undone');
  });
  await expect(undone).rejects.toThrow('Undone');

  const readPages = async () => {
    const pages = await Promise.all(
      webhooks.map((webhook) => app.get(DeliveryLog).page(webhook, {})),
    );
    expect(pages.map(({ items }) => items.length)).toEqual([50, 50]);
  };
  expect(await webhookQueriesOf(readPages)).toBe(1);
});
