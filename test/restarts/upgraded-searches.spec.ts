import { Deployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { restoreDatabase } from '../support/released-database.js';
import { FrozenRelease } from '../support/releases.js';

// Release 1.0.0 paused these a quarter of the way, and played twins of them to the results.
const paused = new FrozenRelease('paused-searches');
const deployment = new Deployment();
const { api } = deployment;

beforeAll(async () => {
  const file = paused.path('searches.sqlite');
  deployment.database = await restoreDatabase(new FrozenRelease('1.0.0'), file);
  await deployment.start();
});
afterAll(() => deployment.dispose());

test('searches that 1.0.0 left paused go on to the results that it gave', async () => {
  const results = Object.entries(paused.json('results.json'));
  expect(results).toHaveLength(3);

  for (const [id, result] of results) {
    await api.post(`/v1/searches/${id}/resume`);
    await eventually(async () =>
      expect(await api.get(`/v1/searches/${id}?wait=10`)).toMatchObject({ result }),
    );
  }
});
