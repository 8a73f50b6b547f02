import { useVisitor } from '../support/browser.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const api = useSharedServer().keyless;
const visitor = useVisitor({ api });

test('the playground runs its first example', async () => {
  const { logHash } = (await api.play(DEMO_MATCH)).result;
  const page = await visitor.open('/matches');
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('link', { name: 'API', exact: true }).click();

  await page.getByText('PlayAMatch').first().waitFor();
  await page.getByRole('button', { name: /Execute query/ }).click();
  await page.getByRole('menuitem', { name: 'PlayAMatch' }).click();

  const result = page.getByLabel('Result Window');
  await result.getByText('logHash').waitFor();
  expect(await result.textContent()).toContain(logHash.slice(0, 20));
});

test('the playground opens on its examples again, and keeps an edit', async () => {
  const { page } = visitor;
  const editor = page.locator('.graphiql-query-editor');
  const visit = async (text: string) => {
    await visitor.open('/graphql');
    await editor.getByText(text).first().waitFor();
    expect(await page.locator('.graphiql-tab').count()).toBe(1);
  };
  const stored = (name: string, text: string) =>
    page.waitForFunction(`localStorage['graphiql:${name}']?.includes('${text}')`);

  await visit('PlayAMatch');
  await page.getByRole('button', { name: /Execute query/ }).click();
  await page.getByRole('menuitem', { name: 'ListTheRules' }).click();
  await stored('tabState', 'PlayAMatch');
  await visit('PlayAMatch');

  const { id } = await api.play(DEMO_MATCH);
  await editor.click();
  await page.keyboard.press('Control+A');
  await page.keyboard.insertText(`subscription Mine { runUpdated(id: "${id}") { status } }`);
  for (const name of ['query', 'tabState']) await stored(name, 'Mine');
  await visit('Mine');
  await page.getByRole('button', { name: /Execute query/ }).click();
  await page.getByLabel('Result Window').getByText('COMPLETED').waitFor();
});

test.each([
  ['submitMatch', 202],
  ['listMatches', 200],
])('in the REST reference, %s works as it stands', async (operationId, status) => {
  const page = await visitor.open('/docs');
  const operation = page.locator(`#operations-Matches-${operationId}`);
  await operation.locator('.opblock-summary-control').click();
  await operation.getByRole('button', { name: 'Try it out' }).click();
  const answered = page.waitForResponse('**/v1/matches*');
  await operation.getByRole('button', { name: 'Execute' }).click();

  expect([(await answered).url(), (await answered).status()]).toEqual([
    `${api.origin}/v1/matches`,
    status,
  ]);
});

test('the REST reference finds the routes of a topic', async () => {
  const page = await visitor.open('/docs');
  await page.getByPlaceholder('Filter by tag').fill('Matches');

  expect(await page.locator('[data-path="/v1/matches/batch"]').innerText()).toContain('batch');
});
