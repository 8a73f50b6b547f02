import type { Locator, Route } from 'playwright-core';
import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import {
  budgetSays,
  button,
  classesShown,
  faultAt,
  field,
  recruit,
  region,
} from '../support/building.js';
import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';

const deployment = useDeployment();
const { api } = deployment;
const visitor = useVisitor(deployment);

/** Presses a button that starts a match, and gives that match once its page is playing it. */
async function arrive(trigger: Locator): Promise<any> {
  const page = trigger.page();
  await trigger.click();
  await page.waitForURL(/\/matches\/./);
  const match = await api.get(`/v1${new URL(page.url()).pathname}`);
  // The slider leaves its start only if the match plays by itself.
  const seek = page.getByRole('slider', { name: 'Seek' });
  await eventually(async () => expect(Number(await seek.inputValue())).toBeGreaterThan(0));
  return match;
}

test('a first visit is one click from a match of each game', async () => {
  const page = await visitor.open('/');
  await region(page, 'RPG').waitFor();
  await visitor.review('start');

  for (const { id, title } of await api.all('/v1/games')) {
    expect((await arrive(button(region(page, title), 'Watch a match'))).game).toBe(id);
    await page.goBack();
  }
});

test('builds a bot against a saved one, and keeps it for another try', async () => {
  const rival = await api.post('/v1/bots', {
    name: HOSTILE_NAME,
    color: 'teal',
    chassis: { health: 7 },
  });
  const page = await visitor.open('/play');
  const [home, away] = [region(page, 'Home'), region(page, 'Away')];
  await budgetSays(home, '0 of 6 points');

  await field(home, 'Name').fill('Zap');
  await field(home, 'Tactic').selectOption('Kite');
  await field(home, 'Damage').fill('5');
  await button(home, 'More accuracy (%)').click();
  await budgetSays(home, '5 of 6 points 1 left');
  await field(away, 'Away bot').selectOption(HOSTILE_NAME);
  await budgetSays(away, '6 of 6 points');
  expect(await field(home, 'Playbook').inputValue()).toBe('VETERAN');
  expect(await field(away, 'Playbook').inputValue()).toBe('CLASSIC');
  await field(page, 'Seed').fill('lesson 1');
  await visitor.review('play-bots');

  expect(await arrive(button(page, 'Start'))).toMatchObject({
    seed: 'lesson 1',
    home: { playbook: 'VETERAN' },
    away: { id: rival.id, playbook: 'CLASSIC' },
    config: { home: { name: 'Zap', tactic: 'KITE', weapon: { damage: 5, accuracyPercent: 30 } } },
  });
  expect(await region(page, 'Terms').textContent()).toContain('Veteran for Home, Classic for Away');
  await page.reload();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  expect(await field(home, 'Damage').inputValue()).toBe('5');
});

test('recruits against the enemy that is shown', async () => {
  const page = await visitor.open('/play?game=rpg');
  const [home, away] = [region(page, 'Home'), region(page, 'Away')];
  await budgetSays(home, '0 of 1,200 gold');
  await budgetSays(away, '1,200 of 1,200 gold');
  await visitor.review('play-rpg-empty');

  await field(page, 'Gold').fill('900');
  await field(page, 'Formation').check();
  await recruit(home, 'ArchMage');
  await budgetSays(home, '600 of 900 gold 300 left');
  await button(home, /^Recruit ArchMage.* 1 in the team$/).waitFor();
  await recruit(home, 'Necromancer');
  await budgetSays(home, '1,000 of 900 gold 100 over');
  await button(home, 'Remove member 2').click();
  await recruit(home, 'Assassin');
  await field(home.getByRole('group', { name: 'Member 2' }), 'Name').fill(HOSTILE_NAME);
  await field(home.getByRole('group', { name: 'Member 2' }), 'Row').selectOption('Back');
  await budgetSays(home, '900 of 900 gold all spent');
  await budgetSays(away, '900 of 900 gold');
  await visitor.review('play-rpg');
  const shown = await classesShown(away);

  const { config } = await arrive(button(page, 'Start'));
  expect(config.home.members).toMatchObject([
    { class: { key: 'ARCHMAGE' }, row: 'FRONT' },
    { class: { key: 'ASSASSIN' }, row: 'BACK', name: HOSTILE_NAME },
  ]);
  expect(config.away.members.map((one: any) => one.class.name).sort()).toEqual(shown);
});

test('a refusal is shown until what caused it is changed', async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/play?game=rpg');
  const home = region(page, 'Home');

  await button(page, 'Start').click();
  expect(await home.getByRole('alert').textContent()).toContain('1 to 100');
  await field(home, 'Home team').selectOption('A random team');
  await home.getByText('It is drawn as the match starts.').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);

  await field(page, 'Gold').fill('150');
  await region(page, 'Away').getByText('Gold: No random team').waitFor();
  await button(page, 'Start').click();
  expect(await faultAt(field(page, 'Gold'))).toContain('exactly 150 gold');
  await visitor.review('play-rpg-fault');

  await visitor.open('/play?game=rpg&home=gone');
  expect(await home.getByRole('alert').textContent()).toBe(
    'This team is not among the saved ones. It may have been deleted.',
  );
});

test("a saved team's Play link brings an enemy that costs as much", async () => {
  const members = [{ class: 'MAGE', name: HOSTILE_NAME }, { class: 'FIGHTER' }];
  const { id } = await api.post('/v1/teams', { name: 'Owls', game: { rpg: { members } } });
  const page = await visitor.open('/teams');

  await page.getByRole('article', { name: 'Owls' }).getByRole('link', { name: 'Play' }).click();
  await budgetSays(region(page, 'Away'), '300 of 300 gold');
  await region(page, 'Home').getByText(HOSTILE_NAME).waitFor();
  expect((await arrive(button(page, 'Start'))).home.id).toBe(id);
});

test('plays Capture the Flag with a team that is saved on the way', async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/play?game=captureTheFlag');
  const home = region(page, 'Home');
  await field(home, 'Players').fill('6');
  await field(page, 'Obstacles').check();
  await button(page, 'Show the enemy').click();
  await region(page, 'Away').getByText('Catcher').waitFor();
  await visitor.review('play-flag');

  await button(home, 'Save this team').click();
  expect(await faultAt(field(home, 'Name'))).toContain('1 to 100');
  await field(home, 'Name').fill('Ravens');
  await button(home, 'Save this team').click();
  await field(home, 'Name').waitFor({ state: 'detached' });
  await field(page, 'Away team').getByText('Ravens').waitFor({ state: 'attached' });

  const match = await arrive(button(page, 'Start'));
  const [saved] = await api.all('/v1/teams?name=Ravens');
  expect(match).toMatchObject({ home: { id: saved.id }, config: { rules: { obstacles: true } } });
  expect(match.config.home.players).toHaveLength(6);
});

test('plays Turbo Tag, once each fault is mended at its field', async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/play?game=turboTag');
  const home = region(page, 'Home');
  const second = home.getByRole('group', { name: 'Player 2' });
  await button(home, 'Choose each player').click();
  await field(second, 'Speed').fill('8');
  expect(await second.getByRole('alert').textContent()).toContain('make 18');

  await page.getByText('More rules: the defaults').click();
  await field(page, 'Goal points').fill('101');
  await page.getByText('More rules: 1 changed').click();
  await button(page, 'Start').click();
  expect(await faultAt(field(page, 'Goal points'))).toContain('0 to 100');
  await field(page, 'Goal points').fill('5');
  await page.getByText('More rules: 1 changed').click();
  await button(page, 'Start').click();
  await second.getByRole('alert').and(page.locator(':focus')).waitFor();
  await visitor.review('play-tag-fault');

  await field(second, 'Agility').fill('2');
  await second.getByRole('alert').waitFor({ state: 'detached' });
  await field(page, 'Half seconds').fill('60');
  const { config } = await arrive(button(page, 'Start'));
  expect(config.home.players[1]).toMatchObject({ role: 'DEFENDER', speed: 8, agility: 2 });
  expect(config.rules).toMatchObject({ goalPoints: 5, halfSeconds: 60 });
});

test('a match that starts late does not fetch back someone who has gone elsewhere', async () => {
  const page = await visitor.open('/');
  const held = new Promise<Route>((hold) => void page.route('**/v1/matches', hold));
  await button(region(page, 'RPG'), 'Watch a match').click();
  const request = await held;
  await page.getByRole('link', { name: 'Leaderboards' }).click();

  await request.continue();
  await (await request.request().response())!.finished();
  await page.getByRole('link', { name: 'Turbo Tag' }).click();
  expect(page.url()).toContain('/leaderboards?game=turboTag');
});
