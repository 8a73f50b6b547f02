import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);

const home = { random: true, name: HOSTILE_NAME };
const away = { random: true, name: 'Night Watch' };

test('lists recent matches a page at a time, and filters them', async () => {
  const page = await visitor.open('/matches');
  await page.getByText('There are no matches to show.').waitFor();

  await api.play({ game: { battleBots: { home, away } } });
  const matches = Array.from({ length: 25 }, () => ({ game: { rpg: { home, away } } }));
  await api.post('/v1/matches/batch?wait=30', { matches });
  await page.reload();
  const links = page.getByRole('table').getByRole('link');
  expect(await links.nth(24).textContent()).toBe(`${HOSTILE_NAME} v Night Watch`);
  await visitor.review('matches');

  await page.getByRole('link', { name: 'Older' }).click();
  await page.getByRole('cell', { name: 'BattleBots' }).waitFor();
  expect(await links.count()).toBe(1);

  await page.getByLabel('Game').selectOption('RPG');
  await links.nth(24).waitFor();
  expect(await page.getByRole('link', { name: 'Older' }).count()).toBe(0);
  await page.getByLabel('Status').selectOption('Failed');
  await page.getByText('There are no matches to show.').waitFor();
});

test('finds matches by name, and keeps the search in the address', async () => {
  for (const name of ['Barn Owls', 'Hawks', 'OWLS & co']) {
    await api.play({ game: { battleBots: { home: { random: true, name }, away } } });
  }
  const found = await api.all('/v1/matches?nameContains=owls');
  const page = await visitor.open('/matches');
  const links = page.getByRole('table').getByRole('link');
  const expectFound = () =>
    eventually(async () =>
      expect(await links.allTextContents()).toEqual(
        found.map((match) => `${match.home.name} v ${match.away.name}`),
      ),
    );

  await page.getByLabel('Find by name').pressSequentially('owls');
  await expectFound();
  await links.first().click();
  await page.goBack();
  await expectFound();
  await page.getByLabel('Find by name').press('End');
  await page.keyboard.type(' & co.');
  await page.getByText('There are no matches to show.').waitFor();
  expect(await page.getByLabel('Find by name').inputValue()).toBe('owls & co.');
  expect(found).toHaveLength(2);
});

test.each([
  ['experiments', { trials: 100, game: { rpg: { home, away } } }, `${HOSTILE_NAME} wins`],
  ['searches', { game: { rpg: { rules: { gold: 300 } } } }, 'candidates'],
  [
    'tournaments',
    { name: HOSTILE_NAME, format: 'ROUND_ROBIN', game: { rpg: { entrants: [home, away] } } },
    'won the round robin',
  ],
])('lists %s, and shows a result as it arrives', async (kind, input, outcome) => {
  const { id } = await api.post(`/v1/${kind}`, input);
  const page = await visitor.open(`/${kind}`);

  await page.getByRole('cell', { name: outcome }).waitFor();
  expect(await page.getByRole('table').getByRole('link').getAttribute('href')).toBe(
    `/${kind}/${id}`,
  );
  await visitor.review(kind);
});
