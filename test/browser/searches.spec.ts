import type { Page } from 'playwright-core';
import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { useSharedServer } from '../support/shared-server.js';
import { chartOf, figuresOf, followToReplay, percent, startStudy } from '../support/study-pages.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);

const BOTS = [HOSTILE_NAME, 'Zap', 'W'.repeat(100)];

beforeAll(async () => {
  for (const [index, name] of BOTS.entries()) {
    const game = { battleBots: {} };
    const { entrant } = await api.post('/v1/entrants/random', { seed: `bot ${index}`, game });
    await api.post('/v1/bots', { ...entrant, name });
  }
  await api.post('/v1/character-classes', {
    ...{ name: HOSTILE_NAME, cost: 300, health: 2000, strength: 150, mana: 0, intelligence: 0 },
    abilities: ['STRIKE'],
  });
});

async function fill(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
}

function ranking(page: Page): Promise<string[]> {
  return page.getByRole('list', { name: 'Ranking' }).getByRole('heading').allTextContents();
}

async function saveAs(page: Page, button: string, name: string): Promise<any> {
  await page.getByRole('button', { name: button }).click();
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
  return api.get(`/v1${await page.getByRole('link', { name: 'Saved' }).getAttribute('href')}`);
}

const namesOf = (list: any[]) => list.map(({ name }) => name);

test('finds the best RPG teams from chosen classes, saves one and replays it', async () => {
  const page = await visitor.open('/searches');
  await page.getByRole('link', { name: 'New search' }).click();
  await page.getByRole('link', { name: 'RPG' }).click();
  await fill(page, { Gold: '600', Matches: '5000', Seed: 's' });
  await page.getByLabel('ArchMage', { exact: true }).uncheck();
  await page.getByLabel(HOSTILE_NAME).check();
  await page.getByLabel('Formation').check();
  await visitor.review('search-new-rpg');
  const { result, viewerUrl } = await startStudy(api, page);

  expect(page.url()).toBe(viewerUrl);
  expect(await ranking(page)).toEqual(namesOf(result.ranking));
  const [best] = result.ranking;
  expect(await page.getByRole('region', { name: 'Verdict' }).textContent()).toContain(
    `${best.name}It scores ${percent(best.score.estimate)}`,
  );
  await page.getByText('formation on').waitFor();
  const classes = await chartOf(page, 'Class').textContent();
  expect(classes).toContain(HOSTILE_NAME);
  expect(classes).not.toContain('ArchMage');
  await visitor.review('search-rpg');
  expect((await figuresOf(page, 'Head to head'))[0]![2]).toContain(
    percent(best.headToHead[1].estimate),
  );

  const team = await saveAs(page, 'Save it', 'Champions');
  expect(team).toMatchObject({ name: 'Champions', game: 'rpg' });
  expect(team.roster.rpg.members).toMatchObject(best.entrant.members);

  const match = await followToReplay(api, page.getByRole('button', { name: 'Watch rank 2' }));
  expect(match[match.result.winner.toLowerCase()].name).toBe(result.ranking[1].name);
});

test("sweeps a class's cost, and charts how teams with it fare", async () => {
  const page = await visitor.open('/searches/new?game=rpg');
  await page.getByLabel('Allow unspent gold').check();
  await page.getByLabel('What to vary').selectOption('ArchMage cost');
  await fill(page, {
    Gold: '800',
    'Builds to rank': '3',
    Matches: '3000',
    Values: '200, 350, 500',
    Seed: 's',
  });
  const { result } = await startStudy(api, page);

  await visitor.review('search-sweep');
  const rows = await figuresOf(page, 'Builds with and without ArchMage');
  expect(rows.map(([value, score]) => [value, score!.split(' ')[0]])).toEqual(
    result.sweep.map(({ value, result: { traits } }: any) => [
      String(value),
      percent(traits.find(({ name }: any) => name === 'ArchMage').score.estimate),
    ]),
  );
  await page.getByLabel('Show the findings for').selectOption('ArchMage cost: 200');
  await page.waitForURL(/at=0/);
  expect(await ranking(page)).toEqual(namesOf(result.sweep[0].result.ranking));
});

test('finds an equilibrium, charts it, and saves and replays its builds', async () => {
  const page = await visitor.open('/searches/new?game=rpg');
  await page.getByLabel('The equilibrium').check();
  await page.getByLabel(HOSTILE_NAME).uncheck();
  await fill(page, { Matches: '30000', Seed: 's' });
  const { result } = await startStudy(api, page);

  const { mix, counter, summary } = result.equilibrium;
  expect(await page.getByRole('region', { name: 'Verdict' }).textContent()).toContain(summary);
  await visitor.review('search-equilibrium');
  expect(await figuresOf(page, 'Shares')).toEqual(
    mix.map(({ name, share }: any, place: number) => [`${place + 1}. ${name}`, percent(share)]),
  );
  expect((await figuresOf(page, 'Scores against the mix')).at(-1)).toEqual([
    `Best counter: ${counter.name}`,
    expect.stringContaining(percent(counter.score.estimate)),
  ]);
  expect((await figuresOf(page, 'Within the mix'))[0]![2]).toContain(
    percent(mix[0].headToHead[1].estimate),
  );

  const team = await saveAs(page, 'Save member 2', 'Second');
  expect(team.roster.rpg.members).toMatchObject(mix[1].entrant.members);
  const match = await followToReplay(api, page.getByRole('button', { name: 'Watch the counter' }));
  expect(match[match.result.winner.toLowerCase()].name).toBe(counter.name);

  await page.goto(new URL('/searches', page.url()).href);
  const row = page.getByRole('row', { name: 'RPG equilibrium' });
  expect(await row.textContent()).toContain(`A mix of ${mix.length} teams`);
});

test('a sweep of equilibria shows no counter to the only build', async () => {
  const { id } = await api.post('/v1/searches?wait=30', {
    ...{ seed: 's', goal: 'EQUILIBRIUM', trials: 1000, game: { rpg: {} } },
    sweep: { path: 'rules.gold', values: [100, 600] },
  });
  const page = await visitor.open(`/searches/${id}`);

  const table = page.getByRole('table', { name: 'The mix at each value' });
  await table.waitFor();
  expect(await table.locator('tbody td:last-child').allTextContents()).toEqual(['None', '0.0%']);
});

test('proposes prices at two budgets, and puts them to use', async () => {
  const page = await visitor.open('/searches/new?game=rpg');
  await page.getByLabel('Fair prices').check();
  for (const name of ['Berserker', 'Necromancer', 'ArchMage'])
    await page.getByLabel(name, { exact: true }).uncheck();
  await page.getByLabel(HOSTILE_NAME).check();
  await fill(page, {
    Gold: '600',
    'More budgets': '400',
    Step: '30',
    Matches: '300000',
    Seed: 's',
  });
  visitor.expectRefusals(400);
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByText('400 is not a multiple of 30').waitFor();
  await fill(page, { Step: '20', 'Lowest cost': '100', 'Highest cost': '240' });
  await visitor.review('search-new-prices');
  const { prices } = (await startStudy(api, page)).result;

  await page.getByLabel('Show the findings for').selectOption('400 gold');
  const { before, after } = prices.budgets[1];
  await page.getByRole('heading', { name: 'The classes at 400 gold' }).waitFor();
  await visitor.review('search-prices');
  expect(await figuresOf(page, 'Costs')).toEqual(
    prices.costs.map((one: any) => [one.name, String(one.before), String(one.after)]),
  );
  expect((await figuresOf(page, "Each class's best team"))[0]).toEqual([
    'Fighter',
    ...[after, before].map(({ classes }) =>
      expect.stringContaining(percent(classes[0].team.score.estimate)),
    ),
  ]);
  expect(
    JSON.parse(await page.getByLabel('Rules with these prices', { exact: true }).inputValue()),
  ).toEqual(after.rules);

  const match = await followToReplay(api, page.getByRole('button', { name: 'Play random teams' }));
  expect(match.changedRules).toMatchObject({
    gold: 400,
    classOverrides: after.rules.classOverrides,
  });
  await page.goBack();
  await page.getByRole('button', { name: 'Search their equilibrium' }).click();
  await page.getByRole('heading', { name: 'RPG equilibrium' }).waitFor();
  await page.getByText('gold 400').waitFor();
});

test('finds the best counter to a bot', async () => {
  const page = await visitor.open('/searches/new?game=battleBots');
  await page.getByLabel('The best counter').check();
  await page.getByLabel(HOSTILE_NAME).check();
  await fill(page, { 'Builds to rank': '3', Matches: '2000', Seed: 's' });
  const { result } = await startStudy(api, page);

  expect(namesOf(result.ranking[0].against)).toEqual([HOSTILE_NAME]);
  const verdict = await page.getByRole('region', { name: 'Verdict' }).textContent();
  expect(verdict).toContain(`against ${HOSTILE_NAME}`);
  expect(verdict).toContain('a better one may exist');
  await visitor.review('search-bots');
  expect(await saveAs(page, 'Save rank 2', 'Runner-up')).toMatchObject(result.ranking[1].entrant);
});

test.each([
  ['captureTheFlag', '6', { 'Time limit seconds': '5' }],
  ['turboTag', '2', { 'Half seconds': '5', 'Min players': '2' }],
])('finds the best mix of roles in %s', async (game, size, rules) => {
  const page = await visitor.open(`/searches/new?game=${game}`);
  await page.getByText('Rules: the defaults').click();
  await fill(page, { 'Team size': size, 'Builds to rank': '2', Matches: '200', ...rules });
  const { result } = await startStudy(api, page);

  expect(await ranking(page)).toEqual(namesOf(result.ranking));
  await visitor.review(`search-${game}`);
  const team = await saveAs(page, 'Save it', game);
  expect(team.roster[game].players).toHaveLength(Number(size));
});

test('builds the MegaBot, proves it and saves it', async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/searches/new?game=battleBots');
  await page.getByLabel('The BattleMegaBot').check();
  await page.getByRole('button', { name: 'Start' }).click();
  const fault = page.getByRole('group', { name: 'Bots in the arena' }).getByRole('alert');
  expect(await fault.textContent()).toContain('2 to 32');

  for (const name of BOTS) await page.getByLabel(name, { exact: true }).check();
  await page.getByLabel('Random bots').selectOption('2');
  await fill(page, { 'Duels for each pair': '20', Seed: 's' });
  await visitor.review('search-new-mega-bot');
  const { result } = await startStudy(api, page);

  expect(await ranking(page)).toEqual(namesOf(result.ranking));
  expect(result.ranking).toHaveLength(5);
  for (const chart of ['The proof', 'Scores', 'Head to head']) {
    expect(await chartOf(page, chart).textContent()).toContain(HOSTILE_NAME);
  }
  await visitor.review('mega-bot');
  expect((await figuresOf(page, 'The proof')).map(([name]) => name)).toEqual(
    namesOf(result.megaBot.against).map((name, place) => `${place + 1}. ${name}`),
  );

  await page.getByRole('button', { name: 'Save the MegaBot' }).click();
  await page.getByLabel('Name').fill('');
  await page.keyboard.press('Enter');
  await page.getByLabel('Name').and(page.locator('[aria-invalid=true]')).waitFor();
  await visitor.review('mega-bot-save');
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await saveAs(page, 'Save the MegaBot', 'Mega')).toMatchObject({
    ...result.megaBot.entrant,
    name: 'Mega',
  });

  const match = await followToReplay(api, page.getByRole('button', { name: 'Watch it fight' }));
  expect(namesOf([match.home, match.away])).toContain('BattleMegaBot');
});

test('shows an error at its field', async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/searches/new?game=rpg');
  await fill(page, { Gold: '20000' });
  await page.getByRole('button', { name: 'Start' }).click();

  await page.getByText('A search can spend at most 10000 gold').waitFor();
  expect(await page.getByLabel('Gold', { exact: true }).getAttribute('aria-invalid')).toBe('true');
});

test('a link follows a search that its owner pauses and resumes, and offers no action', async () => {
  const { id, viewerUrl } = await api.post('/v1/searches', {
    trials: 50_000_000,
    game: { rpg: { rules: { gold: 600 } } },
  });
  const page = await visitor.open(viewerUrl);
  const guest = await page.context().newPage();
  await guest.goto((await api.post(`/v1/searches/${id}/share`)).url);

  await page.getByRole('button', { name: 'Pause' }).click();
  await guest.getByText('Paused').waitFor();
  expect(await guest.getByRole('main').locator('a, button').count()).toBe(0);
  await page.getByRole('button', { name: 'Resume' }).click();
  await guest.getByText('Running').waitFor();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await guest.getByText('Cancelled').waitFor();
});

test('a link shows a large arena, without the means to watch or save', async () => {
  const bots = Array.from({ length: 12 }, () => ({ random: true }));
  const { id, result } = await api.post('/v1/searches?wait=30', {
    seed: 's',
    game: { battleBots: { arena: { bots, duels: 4 } } },
  });
  const page = await visitor.open((await api.post(`/v1/searches/${id}/share`)).url);

  await page.getByRole('region', { name: 'Verdict' }).waitFor();
  expect(await ranking(page)).toEqual(namesOf(result.ranking));
  expect(await page.getByRole('main').locator('a, button').count()).toBe(0);
  expect(await page.getByRole('list', { name: 'Ranking' }).textContent()).toContain(
    'tied with ranks 1 and 3 to 5.',
  );
  await visitor.review('search-link');
});
