import { randomUUID } from 'node:crypto';
import { hashSecret } from '../../src/access/keys/secrets.js';
import { hashInput } from '../../src/runs/life-cycle/store/idempotency.js';
import { Deployment } from '../support/deployment.js';
import { restoreDatabase } from '../support/released-database.js';
import { RELEASES } from '../support/releases.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';

const release = RELEASES.find(({ version }) => version === '1.0.0')!;
const { key, matches, paused } = release.json('contents.json');
const deployment = new Deployment();
const { api } = deployment;
const browser = api.withKey(key.secret);
const TOKEN = 'scrim_link_of_the_submitter';
const BACKENDS = [
  { scopes: ['MANAGE'], matchId: matches.rpg },
  { scopes: ['READ', 'SUBMIT'], matchId: matches.battleBots },
];

/** Adds what the frozen database lacks, as 1.0.0 wrote it. */
beforeAll(async () => {
  const { sql } = (deployment.database = await restoreDatabase(release));
  const ofRun = (id: string) => `${Date.now()} FROM runs WHERE id = '${id}'`;
  for (const id of [key.matchId, matches.turboTag, ...BACKENDS.map(({ matchId }) => matchId)]) {
    await sql(`INSERT INTO idempotency_keys ("workspaceId", operation, key, "inputHash", "runIds", "createdAt")
      SELECT "workspaceId", 'match', id, '${hashInput([DEMO_MATCH])}', '["${id}"]', ${ofRun(id)}`);
  }
  for (const { scopes, matchId } of BACKENDS) {
    const id = randomUUID();
    await sql(`INSERT INTO api_keys (id, "workspaceId", name, hash, ending, scopes, "createdAt")
      SELECT '${id}', "workspaceId", 'Old', '${id}', 'last', '${JSON.stringify(scopes)}', ${ofRun(matchId)}`);
    await sql(`UPDATE runs SET "keyId" = '${id}' WHERE id = '${matchId}'`);
  }
  await sql(`INSERT INTO run_shares (hash, "runId", "workspaceId", "createdAt")
    SELECT '${hashSecret(TOKEN)}', id, "workspaceId", ${ofRun(key.matchId)}`);
  await sql(`UPDATE runs SET status = 'CANCELLED', ("workspaceId", "keyId") =
      (SELECT "workspaceId", "keyId" FROM runs WHERE id = '${key.matchId}')
    WHERE '${paused.id}' IN (id, "parentId") AND status = 'PAUSED'`);
  await deployment.start();
});
afterAll(() => deployment.dispose());

test('each idempotency key of 1.0.0 still gives its run, also to a new API key of the same scopes', async () => {
  const expectRepeat = async (caller: typeof api, id: string) =>
    expect((await caller.with({ 'idempotency-key': id }).play(DEMO_MATCH)).id).toBe(id);

  await expectRepeat(browser, key.matchId);
  await expectRepeat(api, matches.turboTag);
  for (const { scopes, matchId } of BACKENDS) {
    await expectRepeat(api.withKey((await api.post('/v1/keys', { scopes })).secret), matchId);
  }
});

test("a link of 1.0.0 works until the run's submitter revokes it", async () => {
  const match = `/v1/matches/${key.matchId}`;
  const guest = api.withKey(TOKEN);

  expect((await guest.get(match)).id).toBe(key.matchId);
  expect((await browser.get(`${match}/share`)).liveLinks).toBe(1);
  await browser.delete(`${match}/share`);
  expect((await guest.send('GET', match)).status).toBe(401);
});

test('a run that was cancelled in 1.0.0 can be retried by its submitter', async () => {
  const path = `/v1/experiments/${paused.id}`;
  await browser.post(`${path}/retry`);

  expect(await browser.get(`${path}?wait=30`)).toMatchObject({ result: paused.result });
});
