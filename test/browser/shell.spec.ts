import { useVisitor } from '../support/browser.js';
import { useSharedServer } from '../support/shared-server.js';

const api = useSharedServer().keyless;
const visitor = useVisitor({ api });

test('an address that leads nowhere says so', async () => {
  const page = await visitor.open('/matches/1/2/3');

  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('No such page');
  await visitor.review('not-found');
});

test('a page that breaks leaves the others working', async () => {
  await visitor.page.route('**/v1/matches?*', (route) => route.fulfill({ json: { items: [{}] } }));
  const page = await visitor.open('/matches');
  await page.getByRole('alert').waitFor();

  await page.getByRole('link', { name: 'Bots' }).click();
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Bots');
});
