import type { Locator, Page } from 'playwright-core';
import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { alertOf, button, chooseFile, downloaded, field, region } from '../support/building.js';
import { eventually } from '../support/eventually.js';
import { javascript, newLeague } from '../support/leagues.js';
import { useSharedServer } from '../support/shared-server.js';
import { playBy, saveAs } from '../support/studio.js';
import { newUser, type TestUser } from '../support/users.js';

const server = useSharedServer('keyed');
const { api } = server;
const visitor = useVisitor({ api });

const IDLE = { game: 'battleBots', language: 'javascript', source: 'function decide() {}' };

afterEach(async () => {
  for (const kind of ['leagues', 'users', 'bots', 'programs']) {
    for (const { id } of await api.all(`/v1/${kind}`)) await api.delete(`/v1/${kind}/${id}`);
  }
});

const signedIn = (page: Page, name: string): Promise<void> =>
  page.getByRole('banner').getByText(`Signed in as ${name}`).waitFor();
const cardOf = (page: Page, name: string): Locator =>
  page.getByRole('article', { name, exact: true });
const optionsOf = (select: Locator): Promise<string[]> =>
  select.locator('option').allTextContents();

async function signIn({ token, name }: TestUser, address: string): Promise<Page> {
  visitor.expectRefusals(401);
  await signedIn(await visitor.open(`/sign-in#token=${token}`), name);
  return visitor.open(address);
}

async function openAsTeacher(address: string): Promise<Page> {
  visitor.expectRefusals(401);
  const page = await visitor.open(address);
  await field(page, 'API key').fill(server.key);
  await button(page, 'Continue').click();
  await button(page, 'Forget key').waitFor();
  return page;
}

test('a shared computer: a link asks before it replaces a key or a user, and drafts stay apart', async () => {
  const [ada, ben] = [await newUser(api, 'Ada'), await newUser(api, HOSTILE_NAME)];
  const page = await openAsTeacher('/bots');
  const arrive = async (user: TestUser, warning: string): Promise<void> => {
    await visitor.open(`/sign-in#token=${user.token}`);
    await page.getByText(warning).waitFor();
    expect(page.url()).toBe(`${api.origin}/sign-in`);
    if (user === ben) await visitor.review('sign-in');
    await button(page, `Sign in as ${user.name}`).click();
    await signedIn(page, user.name);
    await visitor.open('/play');
  };
  const name = field(region(page, 'Home'), 'Name');

  await arrive(ada, 'This browser holds an API key.');
  await name.fill('Secret plan');
  const otherTab = await page.context().newPage();
  await otherTab.goto(`${api.origin}/bots`);
  await signedIn(otherTab, 'Ada');
  await arrive(ben, 'Ada is signed in here.');
  expect(await name.inputValue()).toBe('');
  await signedIn(otherTab, HOSTILE_NAME);
  await arrive(ada, 'is signed in here.');
  expect(await name.inputValue()).toBe('Secret plan');

  const asked = page.waitForEvent('dialog');
  await button(page, 'Sign out').click();
  expect((await asked).message()).toContain('ask your teacher');
  await page.getByText('A student needs no key.').waitFor();
  expect(await page.evaluate('localStorage.length + sessionStorage.length')).toBe(0);
});

test("a token that has ended gets a student's words, and a new link mends it", async () => {
  const ada = await newUser(api);
  const page = await signIn(ada, '/bots');
  await page.getByText('There are no bots yet.').waitFor();
  await api.delete(`/v1/users/${ada.id}/tokens`);

  await page.getByRole('link', { name: 'Matches' }).click();
  await page.getByRole('heading', { name: 'You have been signed out' }).waitFor();
  expect(await field(page, 'API key').count()).toBe(0);
  expect(await page.getByText('Signed in as').count()).toBe(0);
  await visitor.review('signed-out');
  await visitor.open(`/sign-in#token=${ada.token}`);
  expect(await alertOf(page)).toContain('Ask your teacher for a new one.');

  await visitor.open((await api.post(`/v1/users/${ada.id}/tokens`, {})).url);
  await signedIn(page, 'Ada');
});

test("a user copies a shared bot, overwrites nobody's, and is offered nothing it may not use", async () => {
  const [ada, ben] = [await newUser(api, 'Ada'), await newUser(api, 'Ben')];
  const shared = await api.post('/v1/bots', { name: 'Brick', chassis: { health: 5 } });
  const bens = await ben.api.post('/v1/bots', { name: 'Needle' });
  const page = await signIn(ada, '/bots');

  const brick = cardOf(page, 'Brick');
  await brick.getByRole('link', { name: 'Make a copy' }).click();
  await field(page, 'Name').fill('Brick');
  await button(page, 'Save').click();
  await brick.getByText('Owner: You').waitFor();
  expect(await page.getByRole('article').count()).toBe(2);
  expect(await page.getByRole('link', { name: 'Edit' }).count()).toBe(1);
  expect(await api.all(`/v1/bots?ownerId=${ada.id}`)).toMatchObject([{ chassis: { health: 5 } }]);
  expect(await api.get(`/v1/bots/${shared.id}`)).toEqual(shared);
  await button(page, 'More').click();
  expect(await page.getByRole('link', { name: /^(Users|Keys|Webhooks)$/ }).count()).toBe(0);
  await visitor.review('student-bots');

  await visitor.open('/play');
  await eventually(async () =>
    expect((await optionsOf(field(page, 'Home bot'))).slice(2)).toEqual([
      'Brick',
      'Brick (shared)',
    ]),
  );
  await visitor.open(`/bots/${shared.id}`);
  await page.getByText('You cannot change this bot.').waitFor();
  expect(await button(page, /^(Save|Delete)$/).count()).toBe(0);
  await visitor.open(`/bots/${bens.id}`);
  await page.getByText("This is Ben's, and how it is built is private.").waitFor();
  await visitor.open('/keys');
  await page.getByRole('heading', { name: 'This page is not for you' }).waitFor();
});

test('a user writes, saves, runs and compares a program, under a name that others have', async () => {
  const [ada, ben] = [await newUser(api, 'Ada'), await newUser(api, 'Ben')];
  await ben.api.post('/v1/programs', { ...IDLE, name: 'Mine' });
  const teachers = await api.post('/v1/programs', { ...IDLE, name: 'Mine' });
  const page = await signIn(ada, '/programs/new');

  await field(page, 'Name').fill('Mine');
  await saveAs(page, 1);
  await page.getByText('Against the playbook').click();
  await field(page, 'Opponent').selectOption('Mine (shared)');
  const id = await playBy(button(page, 'Run'));
  expect(await api.get(`/v1/matches/${id}`)).toMatchObject({
    ownerId: ada.id,
    away: { program: { hash: teachers.hash } },
  });
  await page.getByText('Fuel:').waitFor();
  await button(page, 'Compare').first().click();
  await eventually(async () =>
    expect(await ada.api.all('/v1/experiments?status=COMPLETED')).toHaveLength(1),
  );
  await region(page, 'Verdict').waitFor();

  await visitor.open(`/programs/${teachers.id}`);
  await page.getByText("This program's code is private.").waitFor();
});

test('a user imports and exports its own, and leaves a shared namesake as it was', async () => {
  const ada = await newUser(api);
  const shared = await api.post('/v1/bots', { name: 'Brick' });
  const page = await signIn(ada, '/bots/import');

  await chooseFile(page, 'bot,health\nBrick,4');
  await button(page, 'Import 1 bot').click();
  await cardOf(page, 'Brick').getByText('Owner: You').waitFor();
  expect(await api.get(`/v1/bots/${shared.id}`)).toEqual(shared);
  expect(await downloaded(button(page, 'Export all'))).toMatch(/Brick,.*\b4\b/);
});

test("a league's match names its players, and offers a member only its own log", async () => {
  const league = await newLeague(api);
  const entrant = (name: string) => ({ name, program: { ...javascript(IDLE.source), name } });
  const ada = await league.entered('Ada', entrant('Anvil'));
  const ben = await league.entered('Ben', entrant('Bolt'));
  await league.settled();
  const { id } = await ben.api.post(`${league.path}/challenges?wait=30`, { opponentId: ada.id });
  const page = await signIn(ada, '/');
  await page.getByRole('list', { name: 'Leagues' }).getByText('Period 3').waitFor();
  await visitor.review('student-start');

  await visitor.open(`/matches/${id}`);
  await region(page, 'Terms').getByText('Period 3 · Ben v Ada').waitFor();
  const logs = page.getByText('Program log:');
  await logs.click();
  expect(await logs.allTextContents()).toEqual(['Program log: Anvil']);
  await page.getByText('Fuel:').waitFor();
  expect(await button(page, 'Make a public link').count()).toBe(0);

  await visitor.open('/matches');
  await field(page, 'Matches').selectOption('That I started');
  await page.getByText('There are no matches to show.').waitFor();
  await field(page, 'Matches').selectOption('Of my league entries');
  await page.locator(`a[href="/matches/${id}"]`).waitFor();
});

test("a teacher sees each thing's owner, filters by it, and builds only on what would serve", async () => {
  const [ada, ben] = [await newUser(api, 'Ada'), await newUser(api, 'Ben')];
  await ada.api.post('/v1/weapons', { name: 'Zapper' });
  await ben.api.post('/v1/weapons', { name: 'Mallet' });
  const adas = await ada.api.post('/v1/bots', { name: 'Brick' });
  await ben.api.post('/v1/bots', { name: 'Brick' });
  const sides = { home: { id: adas.id }, away: { random: true } };
  await ada.api.play({ game: { battleBots: sides } });
  const page = await openAsTeacher('/bots');

  await cardOf(page, 'Brick').getByText('Owner: Ben').waitFor();
  await visitor.review('teacher-bots');
  await field(page, 'Owner').selectOption('Ada');
  await page.getByText('Owner: Ben').waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Edit' }).click();
  await field(page, 'Saved weapon').waitFor();
  expect(await optionsOf(field(page, 'Saved weapon'))).toEqual(['None: its own', 'Zapper (Ada)']);

  await visitor.open('/bots/new');
  await field(page, 'Name').fill('Brick');
  expect(await field(page, 'Saved weapon').count()).toBe(0);
  await button(page, 'Save').click();
  await page.getByText('Owner: Shared').waitFor();
  expect(await api.all('/v1/bots')).toHaveLength(3);

  await visitor.open('/matches');
  await page.getByRole('cell', { name: 'Ada', exact: true }).waitFor();
  await field(page, 'Owner').selectOption('Ben');
  await page.getByText('There are no matches to show.').waitFor();
});

test('the editor of a Capture the Flag team counts against the limits in the rules', async () => {
  const page = await signIn(await newUser(api), '/play?game=captureTheFlag');
  const home = region(page, 'Home');
  await field(page, 'Stamina').check();
  await page.getByText('More rules').click();
  await field(page, 'Max team size').fill('6');
  await field(page, 'Max sprinters').fill('1');
  await home.getByText('10 of at most 6 players').waitFor();
  expect(await alertOf(home)).toContain('“Max team size” allows 6');

  await field(home, 'Players').fill('6');
  await home.getByRole('alert').waitFor({ state: 'detached' });
  await button(home, 'Choose each player').click();
  await home.getByText('6 of at most 6 players · 1 of at most 1 sprinter').waitFor();
  expect(await button(home, 'Add a player').isDisabled()).toBe(true);
});
