import type { Page } from 'playwright-core';
import { useVisitor } from '../support/browser.js';
import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';

const ADMIN_KEY = 'the-admin-key-of-the-browser-tests';
const deployment = useDeployment({ ADMIN_KEY });
const admin = deployment.api.withKey(ADMIN_KEY);
const visitor = useVisitor(deployment);

test('asks for a key, refuses a wrong one, and forgets a right one on request', async () => {
  visitor.expectRefusals(401);
  const page = await visitor.open('/matches?game=rpg');

  for (const wrong of ['wrong', 'schlüssel ✓']) {
    await page.getByLabel('API key').fill(wrong);
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.getByText('The server does not know this key.').waitFor();
  }
  await visitor.review('key-prompt');

  await page.getByLabel('API key').fill(` ${ADMIN_KEY} `);
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByText('There are no matches to show.').waitFor();
  expect(page.url()).toBe(`${admin.origin}/matches?game=rpg`);
  expect(await page.evaluate('localStorage.length')).toBe(0);

  await page.getByRole('button', { name: 'Forget key' }).click();
  await page.getByRole('heading', { name: 'This server needs a key' }).waitFor();
});

test("a tournament's link shows it and its matches with no key, until it is revoked", async () => {
  const { id } = await admin.post('/v1/tournaments?wait=30', {
    format: 'ROUND_ROBIN',
    game: { rpg: { entrants: [{ random: true }, { random: true }] } },
  });
  const { url, token } = await admin.post(`/v1/tournaments/${id}/share`);
  const page = await visitor.open(url);

  await page.getByRole('button', { name: 'Seed 1' }).click();
  const replay = page.getByRole('table', { name: "The pairing's matches" }).getByRole('link');
  expect(await replay.first().getAttribute('href')).toMatch(`?token=${token}`);

  visitor.expectRefusals(401);
  await admin.delete(`/v1/tournaments/${id}/share`);
  await page.reload();
  await page.getByText('This link is wrong or has been revoked.').waitFor();
});

async function openPlayWith(scope: string): Promise<Page> {
  const { secret } = await admin.post('/v1/keys', { name: scope, scopes: [scope] });
  visitor.expectRefusals(401);
  visitor.expectRefusals(403);
  const page = await visitor.open('/play');
  await page.getByLabel('API key').fill(secret);
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByText('0 of 6 points').waitFor();
  await page.getByRole('button', { name: 'Start' }).click();
  return page;
}

test('a key that may only read is told why it cannot play, in plain sight', async () => {
  const page = await openPlayWith('READ');
  const refusal = page.getByRole('alert');

  expect(await refusal.textContent()).toContain('SUBMIT');
  const start = await page.getByRole('button', { name: 'Start' }).boundingBox();
  await eventually(async () => expect((await refusal.boundingBox())!.y).toBeLessThan(start!.y));
});

test('a key that may only submit can build a side and watch it play', async () => {
  const page = await openPlayWith('SUBMIT');

  await page.getByRole('slider', { name: 'Seek' }).waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);

  await page.getByRole('link', { name: 'Bots' }).click();
  expect(await page.getByRole('alert').textContent()).toContain('READ');
});
