import { useVisitor } from '../support/browser.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const api = useSharedServer().keyless;
const visitor = useVisitor({ api });

test('the playground runs its first example', async () => {
  const { logHash } = (await api.play(DEMO_MATCH)).result;
  const page = await visitor.open('/matches');
  await page.getByRole('link', { name: 'API', exact: true }).click();

  await page.getByText('PlayAMatch').first().waitFor();
  await page.getByRole('button', { name: /Execute query/ }).click();
  await page.getByRole('menuitem', { name: 'PlayAMatch' }).click();

  const result = page.getByLabel('Result Window');
  await result.getByText('logHash').waitFor();
  expect(await result.textContent()).toContain(logHash.slice(0, 20));
});

test('the REST reference lists the routes', async () => {
  const page = await visitor.open('/docs');

  expect(await page.locator('[data-path="/v1/matches/batch"]').innerText()).toContain('batch');
});
