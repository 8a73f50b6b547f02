import { ApiClient } from '../support/api-client.js';
import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { useGameSite } from '../support/game-site.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer('keyed');
const site = useGameSite(server);
const backend = new ApiClient(() => site.origin);
const visitor = useVisitor({ api: backend, calls: server.api });

/** Another visitor, who does what the page does. */
async function enterRival(name: string): Promise<void> {
  const { token, joinCode } = await backend.post('/token', { name });
  const rival = server.api.withKey(token);
  await rival.post('/v1/leagues/join', { joinCode });
  await rival.post(`/v1/leagues/${site.leagueId}/entries`, {
    game: { battleBots: { entrant: { name: `${name}'s bot` } } },
  });
}

test('a visitor saves a bot, plays, enters the league and sees results arrive', async () => {
  visitor.expectRefusals(400);
  visitor.expectRefusals(401);
  const page = await visitor.open('/');
  const press = async (name: string, notice: RegExp) => {
    await page.getByRole('button', { name }).click();
    await page.getByRole('status').getByText(notice).waitFor();
  };
  const shown = (table: string, text: string) =>
    page.locator(table).getByText(text).first().waitFor();

  await page.getByLabel('Your name').fill('Ada');
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByLabel("Bot's name").fill('Zap');
  await page.getByLabel('Damage').fill('50');
  await press('Enter the league', /points/);
  await page.getByLabel('Damage').fill('3');
  await press('Practise', /won the practice/);
  await shown('#results', 'Zap (Ada)');
  await press('Enter the league', /Zap is in the league/);
  await shown('#standings', 'Zap');

  await enterRival(HOSTILE_NAME);
  await shown('#results', `(${HOSTILE_NAME})`);
  await shown('#standings', HOSTILE_NAME);
  await visitor.review('game-site');

  // The feed outlives its token.
  const ada = (await server.api.all('/v1/users')).find(({ name }) => name === 'Ada');
  await server.api.delete(`/v1/users/${ada.id}/tokens`);
  await enterRival('Cy');
  await shown('#standings', "Cy's bot");

  await page.reload();
  await page.getByRole('heading', { name: "Ada's bot" }).waitFor();
  expect(await page.getByLabel('Damage').inputValue()).toBe('3');
  await press('Save', /Saved Zap/);
  expect(await server.api.all(`/v1/bots?ownerId=${ada.id}`)).toHaveLength(1);
});
