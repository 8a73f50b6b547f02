import { Deployment } from '../support/deployment.js';
import { restoreDatabase } from '../support/released-database.js';
import { RELEASES } from '../support/releases.js';

const NAME = 'Al’s  Lot–2';

const release = RELEASES.find(({ version }) => version === '1.0.0')!;
const id = release.json('contents.json').matches.rpg;
const deployment = new Deployment();

beforeAll(async () => {
  const { sql } = (deployment.database = await restoreDatabase(release));
  const [row] = await sql(`SELECT spec FROM runs WHERE id = '${id}'`);
  const spec = JSON.parse(row.spec);
  spec.config.home.name = NAME;
  await sql(`UPDATE runs SET spec = '${JSON.stringify(spec)}' WHERE id = '${id}'`);
  await deployment.start();
});
afterAll(() => deployment.dispose());

test.each([NAME, "al's lot-2"])('a match of 1.0.0 is found by %j', async (text) => {
  const found = await deployment.api.all(`/v1/matches?nameContains=${encodeURIComponent(text)}`);

  expect(found).toMatchObject([{ id }]);
});
