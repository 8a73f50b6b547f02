import { useVisitor } from '../support/browser.js';
import { useDeployment } from '../support/deployment.js';

const deployment = useDeployment();
const visitor = useVisitor(deployment);

test('an address that leads nowhere says so', async () => {
  const page = await visitor.open('/matches/1/2/3');

  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('No such page');
  await visitor.review('not-found');
});
