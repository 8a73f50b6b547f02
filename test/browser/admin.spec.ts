import type { Locator, Page } from 'playwright-core';
import { Webhook } from 'standardwebhooks';
import { HOSTILE_NAME, PHONE, useVisitor } from '../support/browser.js';
import { alertOf, button, faultAt, field, region } from '../support/building.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/shared-server.js';
import { WebhookReceiver } from '../support/webhook-receiver.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);

const rowOf = (page: Page, text: string): Locator =>
  page.getByRole('row').filter({ hasText: text });
const statusWith = async (key: string, path: string): Promise<number> =>
  (await api.withKey(key).send('GET', path)).status;

async function submit(page: Page, label = 'Save'): Promise<void> {
  await button(page, label).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('makes a key, shows its secret once, and revokes it only when that is confirmed', async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/');
  await page.setViewportSize(PHONE);
  await button(page, 'Menu').click();
  await visitor.review('header-menu');
  await page.getByRole('link', { name: 'Keys' }).click();

  await button(page, 'New key').click();
  await button(page, 'Make key').click();
  expect(await faultAt(field(page, 'Name'))).toContain('1 to 100');
  await field(page, 'Name').fill(HOSTILE_NAME);
  await field(page, 'Submit').check();
  await submit(page, 'Make key');
  const secret = await field(page, 'Secret').inputValue();
  expect((await api.withKey(secret).get('/v1/caller')).grants).toEqual(['READ', 'SUBMIT']);
  expect(await rowOf(page, HOSTILE_NAME).textContent()).toContain(secret.slice(-4));
  await visitor.review('keys');

  await page.reload();
  const revoke = button(page, `Revoke: ${HOSTILE_NAME}`);
  await revoke.waitFor();
  expect(await field(page, 'Secret').count()).toBe(0);
  await page.evaluate('window.ask = confirm; confirm = () => false; 0');
  await revoke.click();
  expect(await statusWith(secret, '/v1/bots')).toBe(200);
  await page.evaluate('confirm = ask; 0');
  await revoke.click();
  await rowOf(page, HOSTILE_NAME).getByText('Revoked').waitFor();
  expect(await statusWith(secret, '/v1/bots')).toBe(401);
});

test('takes a webhook through a ping, a 410, an edit and a redelivery', async () => {
  const receiver = await WebhookReceiver.start(410);
  try {
    const page = await visitor.open('/webhooks');
    await button(page, 'New webhook').click();
    await field(page, 'URL').fill(receiver.url);
    await field(page, 'search.failed').check();
    await submit(page);
    const secret = await field(page, 'Signing secret').inputValue();
    await page.getByRole('link', { name: receiver.url }).click();

    await button(page, 'Send a ping').click();
    await page.getByText('Your server answered 410 Gone').waitFor();
    await page.getByText('webhook.ping Failed').click();
    await page.getByRole('cell', { name: '410', exact: true }).waitFor();
    await visitor.review('webhook');

    await button(page, 'Edit').click();
    await field(page, 'URL').fill(`${receiver.url}/2`);
    await field(page, 'match.completed').uncheck();
    await visitor.review('webhook-form');
    await submit(page);
    await button(page, 'Switch on').click();
    await button(page, 'Redeliver').click();
    await page.getByText('webhook.ping Delivered').waitFor();
    const [first, again] = await receiver.received(2);
    expect(again).toMatchObject({ id: first!.id, path: '/hook/2' });
    expect(new Webhook(secret).verify(again!.body, again!.headers)).toEqual(first!.event);
    expect(await api.all('/v1/webhooks')).toMatchObject([
      { enabled: true, events: ['search.failed'] },
    ]);

    await button(page, 'New secret').click();
    expect(await field(page, 'Signing secret').inputValue()).not.toBe(secret);
    await page.getByRole('link', { name: 'All webhooks' }).click();
    await button(page, /^Delete/).click();
    await page.getByText('There are no webhooks yet.').waitFor();
    expect(await api.all('/v1/webhooks')).toEqual([]);
  } finally {
    await receiver.close();
  }
});

test('makes a class and a character of it, and names what keeps the class from going', async () => {
  visitor.expectRefusals(409);
  const page = await visitor.open('/classes');
  await button(page, 'New class').click();
  await field(page, 'Name').fill('Monk');
  await field(page, 'Cost').fill('150');
  await field(page, 'Mana').fill('5');
  await field(page, 'Sing').check();
  await visitor.review('class-form');
  await submit(page);
  await button(page, 'Edit: Monk').click();
  await field(page, 'Mana').fill('');
  await submit(page);
  const [monk] = await api.all('/v1/character-classes');
  expect(monk).toMatchObject({ cost: 150, mana: 0, abilities: ['STRIKE', 'SING'] });

  await visitor.open('/characters');
  await button(page, 'New character').click();
  await field(page, 'Name').fill('Tuck');
  await field(page, 'Class').selectOption('Monk');
  await submit(page);
  await rowOf(page, 'Tuck').getByText('Monk').waitFor();
  expect(await api.all('/v1/characters')).toMatchObject([{ name: 'Tuck', class: monk.id }]);

  await visitor.open('/classes');
  await button(page, 'Delete: Monk').click();
  expect(await alertOf(page)).toMatch(/is used by .*"Tuck"\. Change or delete those first\.$/);
  await visitor.review('classes');
});

test('edits a shared part, which reaches its bots, but not over an edit made elsewhere', async () => {
  visitor.expectRefusals(409);
  const page = await visitor.open('/parts');
  await page.getByRole('link', { name: 'Weapons' }).click();
  await button(page, 'New weapon').click();
  await field(page, 'Name').fill('Zapper');
  await field(page, 'Damage').fill('3');
  await submit(page);
  const [{ id: weaponId }] = await api.all('/v1/weapons');
  const bot = await api.post('/v1/bots', { name: 'Sparky', weaponId });

  await button(page, 'Edit: Zapper').click();
  await api.patch(`/v1/weapons/${weaponId}`, { range: 2 });
  await button(page, 'Save').click();
  expect(await alertOf(page)).toContain('edited elsewhere');
  await submit(page, 'Cancel');
  await rowOf(page, 'Zapper').getByRole('cell', { name: '2', exact: true }).waitFor();
  await button(page, 'Edit: Zapper').click();
  await field(page, 'Damage').fill('4');
  await submit(page);
  expect((await api.get(`/v1/bots/${bot.id}`)).weapon).toMatchObject({ damage: 4, range: 2 });
  await visitor.review('parts');

  await api.delete(`/v1/bots/${bot.id}`);
  await button(page, 'Delete: Zapper').click();
  await page.getByText('There is no weapon to show.').waitFor();
});

test('adds a user, hands out a sign-in link, revokes it, and deletes the user', async () => {
  const page = await visitor.open('/users');
  const add = async (name: string): Promise<void> => {
    await button(page, 'New user').click();
    await field(page, 'Name').fill(name);
    await field(page, 'External id').fill('s-17');
  };
  await add('Ada');
  await submit(page);
  await rowOf(page, 'Ada').waitFor();
  await add('Ben');
  await button(page, 'Save').click();
  expect(await alertOf(page)).toContain('Ada has this external id already');
  await submit(page, 'Cancel');

  await button(page, 'Sign-in link: Ada (s-17)').click();
  const link = await field(region(page, 'Shown once'), 'Sign-in link').inputValue();
  const token = link.split('#token=')[1]!;
  expect(await api.withKey(token).get('/v1/me')).toMatchObject({ name: 'Ada' });
  await visitor.review('users');

  await button(page, /^Revoke tokens/).click();
  await page.getByText('Ada is signed out everywhere.').waitFor();
  expect(await statusWith(token, '/v1/me')).toBe(401);
  await button(page, /^Delete/).click();
  await eventually(async () => expect(await api.all('/v1/users')).toEqual([]));
});
