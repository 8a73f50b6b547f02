import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { useSharedServer } from '../support/shared-server.js';
import { chartOf, figuresOf, followToReplay, percent, startStudy } from '../support/study-pages.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);

const LONG_NAME = 'W'.repeat(100);
const members = (...classes: string[]) => classes.map((name) => ({ class: name }));
const home = { name: HOSTILE_NAME, members: members('FIGHTER', 'FIGHTER', 'MAGE') };
const away = { name: 'Night Watch', members: members('BERSERKER', 'MAGE') };

beforeAll(async () => {
  for (const { name, ...rpg } of [home, away]) await api.post('/v1/teams', { name, game: { rpg } });
});

test('runs an experiment, and leads to each example', async () => {
  const page = await visitor.open('/experiments');
  await page.getByRole('link', { name: 'New experiment' }).click();
  await page.getByRole('link', { name: 'RPG' }).click();
  await page.getByLabel('Home team').selectOption({ label: home.name });
  await page.getByLabel('Away team').selectOption({ label: away.name });
  await page.getByLabel('When to stop').selectOption('When sure to ± 5%');
  await page.getByLabel('Seed').fill('s');
  await visitor.review('experiment-new');
  const { result, viewerUrl, seed } = await startStudy(api, page);

  expect([page.url(), seed, result.precisionReached]).toEqual([viewerUrl, 's', true]);
  const verdict = page.getByRole('region', { name: 'Verdict' });
  const favourite = result.homeWins > result.awayWins ? home : away;
  expect(await verdict.getByRole('heading').textContent()).toBe(`${favourite.name} is stronger`);
  expect(await verdict.textContent()).toContain(
    `${HOSTILE_NAME} won ${percent(result.homeWinRate.estimate)}`,
  );
  expect(await chartOf(page, 'Win rates').textContent()).toContain(`${HOSTILE_NAME} wins`);
  await visitor.review('experiment');
  const { estimate, low, high } = result.awayWinRate;
  expect((await figuresOf(page, 'Win rates'))[1]).toEqual([
    'Night Watch wins',
    `${percent(estimate)} (${percent(low)} to ${percent(high)})`,
  ]);
  expect(await figuresOf(page, 'Length')).toContainEqual(['Median', String(result.ticks.median)]);
  const kills = result.statistics.find(({ name }: any) => name === 'kills').away;
  expect(
    await page
      .getByRole('row', { name: /^Kills/ })
      .getByRole('cell')
      .nth(2)
      .textContent(),
  ).toBe(`${kills.estimate.toFixed(2)} (${kills.low.toFixed(2)} to ${kills.high.toFixed(2)})`);

  const watch = (name: string) => followToReplay(api, page.getByRole('button', { name }));
  const winnerOf = (match: any) => match[match.result.winner.toLowerCase()].name;
  expect(winnerOf(await watch('Watch a typical win'))).toBe(favourite.name);
  await page.goBack();
  expect(winnerOf(await watch('Watch an upset'))).not.toBe(favourite.name);
  await page.goBack();
  expect((await watch('Watch the longest match')).result.ticks).toBe(result.ticks.max);
});

test("sweeps a class's stat, and shows the findings at any value", async () => {
  const page = await visitor.open('/experiments/new?game=rpg');
  await page.getByLabel('Home team').selectOption({ label: home.name });
  await page.getByLabel('Away team').selectOption({ label: away.name });
  await page.getByLabel('Matches', { exact: true }).fill('200');
  await page.getByLabel('What to vary').selectOption('Berserker health');
  await page.getByLabel('Values').fill('3000, 600 1200,1800');
  await page.getByText('It will try 3,000 · 600 · 1,200 · 1,800').waitFor();
  await page.getByLabel('Seed').fill('s');
  const { result, sweepPath } = await startStudy(api, page);

  expect(sweepPath).toBe('rules.classOverrides[0].health');
  await visitor.review('experiment-sweep');
  const rows = await figuresOf(page, 'Win rates by Berserker health');
  expect(rows.map(([value]) => value)).toEqual(['600', '1,200', '1,800', '3,000']);
  expect(rows[3]![2]).toContain(percent(result.sweep[0].result.awayWinRate.estimate));

  await page.getByLabel('Show the findings for').selectOption('Berserker health: 3,000');
  await followToReplay(api, page.getByRole('button', { name: 'Watch a typical win' }));
  await page.goBack();
  await page.getByRole('heading', { name: 'Night Watch is stronger' }).waitFor();
  await page.getByRole('region', { name: 'The sides' }).getByText('3,000 health').waitFor();
  await page.getByLabel('Show the findings for').selectOption('Berserker health: 600');
  await page.getByRole('heading', { name: `${HOSTILE_NAME} is stronger` }).waitFor();

  await page.goBack();
  expect(await page.getByLabel('Values').inputValue()).toBe('3000, 600 1200,1800');
  await page.getByRole('link', { name: 'Experiments' }).click();
  await page.getByRole('cell', { name: 'Berserker health at 4 values' }).waitFor();
  await page.getByRole('link', { name: 'New experiment' }).click();
  await page.getByRole('link', { name: 'RPG' }).click();
  expect(await page.getByLabel('Home team').inputValue()).toBe('random');
});

test('sweeps a number of a saved bot against one that is built in place', async () => {
  await api.post('/v1/bots', { name: 'Needle', tactic: 'KITE', weapon: { accuracyPercent: 50 } });
  const page = await visitor.open('/experiments/new?game=battleBots');
  await page.getByLabel('Home bot').selectOption('Needle');
  await page.getByLabel('Away bot').selectOption('Build a bot here');
  await page.getByLabel('Matches', { exact: true }).fill('20');
  await page.getByLabel('What to vary').selectOption('Home weapon range');
  await page.getByLabel('Values').fill('1 2 3 4');
  await visitor.review('experiment-new-bots');
  const run = await startStudy(api, page);

  expect([run.home.name, run.sweepPath]).toEqual(['Needle', 'home.weapon.range']);
  await page.getByLabel('Show the findings for').selectOption('Home weapon range: 4');
  await page
    .getByRole('region', { name: 'The sides' })
    .getByText(/Range\s*4/)
    .waitFor();
  await visitor.review('experiment-bots');
});

test('pauses, resumes and cancels', async () => {
  const { viewerUrl, id } = await api.post('/v1/experiments', {
    trials: 50_000_000,
    game: { rpg: { home, away } },
  });
  const page = await visitor.open(viewerUrl);

  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  expect((await api.get(`/v1/experiments/${id}`)).status).toBe('PAUSED');
  await visitor.review('experiment-paused');

  const bar = page.getByRole('progressbar', { name: 'Progress' });
  const before = await bar.getAttribute('value');
  await page.getByRole('button', { name: 'Resume' }).click();
  await bar.and(page.locator(`:not([value="${before}"])`)).waitFor();
  expect(Number(await bar.getAttribute('value'))).toBeGreaterThan(Number(before));
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  expect((await api.get(`/v1/experiments/${id}`)).status).toBe('CANCELLED');
});

test('shows each error at its field', async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/experiments/new?game=rpg');
  const faulty = page.locator('[aria-invalid=true]');
  const matches = page.getByLabel('Matches', { exact: true });
  await matches.pressSequentially('1e');
  await page.getByRole('button', { name: 'Start' }).click();
  await matches.and(page.locator(':focus:invalid')).waitFor();

  await matches.fill('7');
  await page.getByRole('button', { name: 'Start' }).click();
  await matches.and(faulty).waitFor();

  await matches.fill('8');
  await page.getByLabel('What to vary').selectOption('Spell mana cost');
  await page.getByLabel('Values').fill('10, -5');
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByLabel('Values').and(faulty).waitFor();
  expect(await faulty.count()).toBe(1);
  await visitor.review('experiment-errors');

  await page.getByLabel('What to vary').selectOption('Another field…');
  await page.getByLabel('Path of the field').fill('rules.luck');
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByLabel('Path of the field').and(faulty).waitFor();
});

test('a link shows the findings, and offers nothing that it may not do', async () => {
  const { id } = await api.post('/v1/experiments?wait=30', {
    trials: 20,
    swapSides: false,
    sweep: { path: 'rules.formation', values: [true, false] },
    game: { rpg: { home, away: { ...home, name: LONG_NAME }, rules: { maxActions: 1 } } },
  });
  const page = await visitor.open((await api.post(`/v1/experiments/${id}/share`)).url);

  await page.getByRole('heading', { name: 'Every match was a draw' }).waitFor();
  await page.getByText('It was not measured').waitFor();
  expect(await page.getByRole('main').locator('a, button').count()).toBe(0);
  await visitor.review('experiment-link');

  await page.getByLabel('Show the findings for').selectOption('Formation: On');
  await page.getByText('formation on').waitFor();
  expect(page.url()).toContain('token=');
});

test('says so if the code of a page cannot be fetched', async () => {
  visitor.expectRefusals(404);
  const { viewerUrl } = await api.post('/v1/experiments', { game: { rpg: { home, away } } });
  await visitor.page.route('**/experiment-page-*.js', (route) => route.fulfill({ status: 404 }));
  const page = await visitor.open(viewerUrl);

  await page.getByText('This page could not be loaded.').waitFor();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  expect(await page.getByRole('region', { name: 'Verdict' }).textContent()).toContain(
    'Of 1,000 matches',
  );
});

test('Start cannot be pressed again while the code of the next page is on its way', async () => {
  const page = await visitor.open('/experiments/new?game=rpg');
  await page.route('**/experiment-page-*.js', () => undefined);
  await page.getByRole('button', { name: 'Start' }).click();

  await page.waitForURL(/experiments\/(?!new)/);
  await page.locator('form').waitFor({ state: 'detached' });
  expect(await page.getByRole('main').textContent()).toBe('Loading…');
});

test('only the pages with charts fetch the chart library', async () => {
  const scripts: Promise<string>[] = [];
  visitor.page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text());
  });
  const hasPlot = async () => (await Promise.all(scripts)).join().includes('--plot-background');
  const page = await visitor.open('/experiments/new?game=rpg');
  await page.getByLabel('Matches', { exact: true }).fill('2');
  expect(await hasPlot()).toBe(false);

  await startStudy(api, page);
  expect(await hasPlot()).toBe(true);
});
