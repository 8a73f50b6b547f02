import type { Page } from 'playwright-core';
import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { budgetSays, button, chooseFile, downloaded, faultAt, field } from '../support/building.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);

afterEach(async () => {
  for (const { id } of await api.all('/v1/bots')) await api.delete(`/v1/bots/${id}`);
});

async function save(page: Page): Promise<void> {
  await button(page, 'Save').click();
  await page.getByRole('article').first().waitFor();
}

test('makes a bot with a live count of points, and each fault at its field', async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/bots');
  await page.getByText('There are no bots yet.').waitFor();
  await page.getByRole('link', { name: 'New bot' }).click();

  await field(page, 'Health').fill('4');
  await field(page, 'Range').fill('5');
  await budgetSays(page, '7 of 6 points 1 over');
  expect(await page.getByRole('alert').textContent()).toContain('range 5 costs 4');
  await field(page, 'Recharge (s)').press('ArrowUp');
  await budgetSays(page, '6 of 6 points all spent');

  await field(page, 'Accuracy (%)').fill('25');
  expect(await faultAt(field(page, 'Accuracy (%)'))).toContain('multiple of 10');
  await button(page, 'Save').click();
  expect(await faultAt(field(page, 'Name'))).toContain('1 to 100');
  await visitor.review('bot-faults');

  await field(page, 'Accuracy (%)').fill('20');
  await field(page, 'Name').fill(HOSTILE_NAME);
  await field(page, 'Colour').selectOption('Teal');
  await button(page, 'More radius').click();
  await save(page);
  expect(await page.getByRole('heading', { level: 2 }).textContent()).toBe(HOSTILE_NAME);
  expect(await api.all('/v1/bots')).toMatchObject([
    {
      color: 'teal',
      points: 6,
      chassis: { health: 4, radius: 0.55 },
      weapon: { range: 5, rechargeSeconds: 2 },
    },
  ]);
});

test('an edit changes only what was edited, and never a shared part', async () => {
  const weapon = await api.post('/v1/weapons', { name: HOSTILE_NAME, damage: 3 });
  const chassis = { name: 'Tin can', health: 2, radius: 0.333 };
  const bot = await api.post('/v1/bots', {
    name: 'Zap',
    color: '#1E90FF',
    tactic: 'HOLD',
    chassis,
    weaponId: weapon.id,
  });
  const page = await visitor.open(`/bots/${bot.id}`);

  await field(page, 'Name').fill('Zip');
  await page.reload();
  await budgetSays(page, '3 of 6 points');
  await visitor.review('bot-edit');
  await save(page);
  expect(await api.get(`/v1/bots/${bot.id}`)).toEqual({
    ...bot,
    name: 'Zip',
    updatedAt: expect.any(String),
  });

  await page.getByRole('link', { name: 'Edit' }).click();
  await button(page, 'More range').click();
  await button(page, 'More health').click();
  await field(page, 'Colour').selectOption('None');
  await save(page);
  expect(await api.get(`/v1/bots/${bot.id}`)).toMatchObject({
    color: null,
    chassis: { ...chassis, health: 3 },
    weapon: { damage: 3, range: 2 },
  });
  expect(await api.get(`/v1/weapons/${weapon.id}`)).toEqual(weapon);
});

test('an exported bot comes back by import after it is deleted', async () => {
  const design = { name: HOSTILE_NAME, color: 'gold', tactic: 'KITE', weapon: { range: 4 } };
  const { id } = await api.post('/v1/bots', design);
  const page = await visitor.open(`/bots/${id}`);
  const file = await downloaded(button(page, 'Export'));

  await button(page, 'Delete').click();
  await page.getByText('There are no bots yet.').waitFor();
  await page.getByRole('link', { name: 'Import' }).click();
  await chooseFile(page, file);
  await page.getByRole('cell', { name: HOSTILE_NAME }).waitFor();
  expect(await api.all('/v1/bots')).toEqual([]);
  await button(page, 'Import 1 bot').click();

  expect(await downloaded(button(page, 'Export all'))).toBe(file);
  expect(await api.all('/v1/bots')).toMatchObject([design]);
});

test('a long list comes in parts, and can be searched', async () => {
  const rows = Array.from({ length: 28 }, (_, n) => `Bot ${n},${1 + (n % 4)},${1 + (n % 3)}`);
  const text = ['bot,health,range', `${HOSTILE_NAME},7,1`, `A${'W'.repeat(99)},1,7`, ...rows].join(
    '\n',
  );
  await api.post('/v1/entrants/import', { text });
  const page = await visitor.open('/bots');
  const cards = page.getByRole('article');

  await button(page, 'Show more (6 left)').click();
  await cards.nth(29).waitFor();
  expect(await cards.nth(4).getAttribute('aria-label')).toBe('Bot 2');
  await field(page, 'Find by name').fill('W');
  await cards.nth(1).waitFor({ state: 'detached' });
  await field(page, 'Find by name').fill('bot 1');
  await cards.nth(10).waitFor();
  expect(await cards.count()).toBe(11);
  await field(page, 'Find by name').fill('a');
  await visitor.review('bots');
});
