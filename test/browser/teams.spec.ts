import type { Locator, Page } from 'playwright-core';
import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { budgetSays, button, chooseFile, downloaded, faultAt, field } from '../support/building.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);

const row = (page: Page, name: string): Locator => page.getByRole('group', { name, exact: true });

/** Names the team in the editor and saves it, and gives it as the API has it. */
async function saveAs(page: Page, name: string): Promise<any> {
  await field(page, 'Name').first().fill(name);
  await button(page, 'Save').click();
  await page.getByRole('article', { name }).waitFor();
  return (await api.all('/v1/teams')).find((team) => team.name === name);
}

test("recruits from built-in classes, one's own, and saved characters", async () => {
  const lich = await api.post('/v1/character-classes', {
    name: HOSTILE_NAME,
    cost: 750,
    health: 900,
    abilities: ['POISON'],
  });
  const merlin = await api.post('/v1/characters', { name: 'Merlin', class: 'ARCHMAGE' });
  const page = await visitor.open('/teams');
  await page.getByRole('link', { name: 'New team' }).click();

  for (const name of ['Fighter', HOSTILE_NAME, 'Merlin']) {
    await page.getByRole('button', { name: `Recruit ${name}` }).click();
  }
  await budgetSays(page, '1,450 gold');
  await field(row(page, 'Member 1'), 'Name').fill(HOSTILE_NAME);
  await field(row(page, 'Member 3'), 'Row').selectOption('Back');
  await visitor.review('team-rpg');

  expect((await saveAs(page, HOSTILE_NAME)).roster.rpg.members).toMatchObject([
    { class: 'FIGHTER', name: HOSTILE_NAME },
    { class: lich.id },
    { characterId: merlin.id, row: 'BACK' },
  ]);
  await visitor.review('teams-rpg');
});

test('makes a Capture the Flag team from a size, and then player by player', async () => {
  const page = await visitor.open('/teams/new?game=captureTheFlag');
  await field(page, 'Players').fill('5');
  expect(await page.getByRole('alert').textContent()).toContain('this one has 5');

  await button(page, 'Choose each player').click();
  await button(page, 'Add a player').click();
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await field(row(page, 'Player 6'), 'Role').selectOption('Scout');
  await field(row(page, 'Player 6'), 'Sprinter').check();
  await page.getByText('What the roles do').click();
  await visitor.review('team-flag');

  const { players } = (await saveAs(page, 'Ravens')).roster.captureTheFlag;
  expect(players.map(({ role }: any) => role).join(' ')).toBe(
    'RAIDER CATCHER RESCUER DEFENDER INTERCEPTOR SCOUT',
  );
  expect(players[5].sprinter).toBe(true);
});

test("shows a Turbo Tag player's faults at that player", async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/teams/new?game=turboTag');
  await button(page, 'Choose each player').click();
  const third = row(page, 'Player 3');

  await field(third, 'Throwing').fill('11');
  expect(await faultAt(field(third, 'Throwing'))).toContain('1 to 10');
  await third.getByText('21 of 15').waitFor();
  await visitor.review('team-tag');
  await field(third, 'Throwing').fill('9');
  await field(third, 'Speed').fill('1');

  const { players } = (await saveAs(page, 'Comets')).roster.turboTag;
  expect(players[2]).toMatchObject({ role: 'HUNTER', speed: 1, agility: 5, throwing: 9 });
  await visitor.review('teams-tag');
});

test('renaming a team of any game changes nothing else', async () => {
  const hero = await api.post('/v1/characters', { name: 'Hero', class: 'BARD' });
  const games = [
    {
      rpg: {
        members: [
          { characterId: hero.id, name: 'Alias' },
          { class: 'MAGE', row: 'MIDDLE' },
        ],
      },
    },
    {
      captureTheFlag: {
        players: [{ role: 'SCOUT', name: 'Owl', sprinter: false }, { role: 'RAIDER' }],
      },
    },
    { turboTag: { players: [{ name: 'Ace', speed: 10, agility: 10 }, {}] } },
  ];
  for (const [index, game] of games.entries()) {
    const team = await api.post('/v1/teams', { name: 'Old', color: '#abc', game });
    const page = await visitor.open(`/teams/${team.id}`);
    const name = `New ${index}`;

    expect(await saveAs(page, name)).toEqual({ ...team, name, updatedAt: expect.any(String) });
  }
});

test("lists a file's faults by line, and imports it once it is mended", async () => {
  visitor.expectRefusals(400);
  const sheet = (role: string, sprinter: string): string =>
    `team;won;lost;player;role;sprinter\nFüchse;3;1;${HOSTILE_NAME};raider;no\n;;;Dog;${role};no\n;;;Boar;catcher;${sprinter}`;
  const page = await visitor.open('/teams/import');

  await chooseFile(page, sheet(HOSTILE_NAME, 'maybe'));
  const faults = page.getByRole('table', { name: 'Faults in the file' });
  await faults.waitFor();
  expect(await faults.locator('td:not(:last-child)').allTextContents()).toEqual([
    '3',
    'role',
    '4',
    'sprinter',
  ]);
  await visitor.review('import-faults');

  await chooseFile(page, Buffer.from(sheet('scout', 'yes'), 'latin1'));
  await page.getByText('The file holds 1 team for Capture the Flag.').waitFor();
  await visitor.review('import');
  await button(page, 'Import 1 team').click();
  const card = page.getByRole('article', { name: 'Füchse' });
  await card.getByText('3 won, 1 lost, 0 drawn').waitFor();

  const [first] = await api.all('/v1/teams?name=Füchse');
  await card.getByRole('link', { name: 'Edit' }).click();
  const exported = await downloaded(button(page, 'Export'));
  await button(page, 'Delete').click();
  await page.getByRole('link', { name: 'Import' }).click();
  await chooseFile(page, exported);
  await button(page, 'Import 1 team').click();
  await card.waitFor();
  expect(await api.all('/v1/teams?name=Füchse')).toMatchObject([
    { roster: first.roster, record: first.record },
  ]);
});

test.each(['teams', 'bots'])('each sample file of %s can be imported', async (kind) => {
  const page = await visitor.open(`/${kind}/import`);
  await page.getByRole('figure').first().waitFor();

  for (const figure of await page.getByRole('figure').all()) {
    const title = await figure.locator('figcaption').innerText();
    await chooseFile(page, await figure.locator('pre').innerText());
    await page.getByRole('status').getByText(`for ${title}.`).waitFor();
  }
  expect(await page.getByRole('alert').count()).toBe(0);
});
