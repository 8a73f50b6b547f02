import type { Page } from 'playwright-core';
import { useVisitor } from '../support/browser.js';
import { party } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { figuresOf, percent } from '../support/study-pages.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);

const verdictOf = (page: Page) => page.getByRole('region', { name: 'Verdict' });

/** The input as it was given, each value, and back again. */
async function forEachView(
  { viewerUrl, result }: any,
  check: (page: Page, findings: any) => Promise<void>,
): Promise<void> {
  const page = await visitor.open(viewerUrl);
  await check(page, result);
  const views = [result, ...result.sweep.map((point: any) => point.result)];
  for (const index of [...[...views.keys()].slice(1), 0]) {
    await page.getByLabel('Show the findings for').selectOption({ index });
    await check(page, views[index]);
  }
}

async function expectToSubmit(page: Page, button: string, input: object): Promise<void> {
  const sending = page.waitForRequest((request) => request.method() === 'POST');
  await page.getByRole('button', { name: button }).click();
  expect((await sending).postDataJSON()).toEqual(input);
  await page.waitForURL(/\/matches\/./);
  await page.goBack();
}

async function save(page: Page, button: string): Promise<any> {
  await page.getByRole('button', { name: button }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  return api.get(`/v1${await page.getByRole('link', { name: 'Saved' }).getAttribute('href')}`);
}

const flat = ({ tactic, chassis, weapon }: any) => ({ tactic, ...chassis, ...weapon });

test('each view of a swept experiment shows and plays its own findings', async () => {
  const rules = { classOverrides: [{ class: 'BERSERKER' }] };
  const run = await api.post('/v1/experiments?wait=30', {
    ...{ seed: 's', trials: 200 },
    sweep: { path: 'rules.classOverrides[0].health', values: [300, 3000] },
    game: {
      rpg: { home: party('FIGHTER', 'FIGHTER', 'MAGE'), away: party('BERSERKER', 'MAGE'), rules },
    },
  });
  expect(run.result.homeWins).not.toBe(run.result.sweep[0].result.homeWins);

  await forEachView(run, async (page, { homeWinRate, examples }) => {
    await verdictOf(page)
      .getByText(`Home won ${percent(homeWinRate.estimate)}`)
      .waitFor();
    expect((await figuresOf(page, 'Win rates'))[0]![1]).toContain(percent(homeWinRate.estimate));
    await expectToSubmit(page, 'Watch a typical win', examples.typicalWin.input);
  });

  const page = await visitor.open(`${run.viewerUrl}?at=9`);
  expect(await verdictOf(page).textContent()).toContain(percent(run.result.homeWinRate.estimate));
  expect([run.warnings, await page.getByRole('note').count()]).toEqual([[], 0]);
});

test('a sweep over saved bots names the one that played in each view', async () => {
  const [wasp, moth] = await Promise.all(
    ['Wasp', 'Moth'].map((name) => api.post('/v1/bots', { name })),
  );
  const run = await api.post('/v1/experiments?wait=30', {
    ...{ seed: 's', trials: 20, sweep: { path: 'home.id', values: [moth.id] } },
    game: { battleBots: { home: { id: wasp.id }, away: { chassis: { health: 1 } } } },
  });

  await forEachView(run, async (page, findings) => {
    const name = findings === run.result ? 'Wasp' : 'Moth';
    await verdictOf(page)
      .getByText(`${name} won ${percent(findings.homeWinRate.estimate)}`)
      .waitFor();
    expect((await figuresOf(page, 'Win rates'))[0]![0]).toBe(`${name} wins`);
  });
});

test('each view of a swept search shows, plays and saves its own findings', async () => {
  const rules = { gold: 1200, exactGold: false, classOverrides: [{ class: 'ARCHMAGE' }] };
  const run = await api.post('/v1/searches?wait=30', {
    ...{ seed: 's', top: 2, trials: 4000, game: { rpg: { rules } } },
    sweep: { path: 'rules.classOverrides[0].cost', values: [100, 500] },
  });
  expect(run.result.ranking[0].name).not.toBe(run.result.sweep[0].result.ranking[0].name);

  await forEachView(run, async (page, { ranking: [best], traits }) => {
    await verdictOf(page).getByText(percent(best.score.estimate)).waitFor();
    expect(await verdictOf(page).getByRole('heading').textContent()).toContain(best.name);
    const archMage = traits.find(({ name }: any) => name === 'ArchMage');
    const row = (await figuresOf(page, 'Class')).find(([name]) => name === 'ArchMage');
    expect(row![1]).toContain(percent(archMage.score.estimate));
    expect((await save(page, 'Save it')).roster.rpg.members).toMatchObject(best.entrant.members);
    await expectToSubmit(page, 'Watch it play', best.example);
  });
});

test('each view of a swept arena saves its own MegaBot, and names one that is no new bot', async () => {
  const bots = [
    { name: 'Anvil', chassis: { health: 7 } },
    { name: 'Tin', chassis: { health: 1 } },
  ];
  const run = await api.post('/v1/searches?wait=30', {
    ...{ seed: 's', game: { battleBots: { arena: { bots, duels: 20 } } } },
    sweep: { path: 'arena.bots[0].chassis.health', values: [4] },
  });

  await forEachView(run, async (page, { megaBot, ranking: [anvil] }) => {
    expect(megaBot.entrant).toEqual(anvil.entrant);
    await verdictOf(page).getByText(`Health${megaBot.entrant.chassis.health}`).waitFor();
    const verdict = await verdictOf(page).textContent();
    expect(verdict).toContain('The MegaBot is the same as Anvil');
    expect(verdict).toContain('It beat the other bot.');
    expect(flat(await save(page, 'Save the MegaBot'))).toMatchObject(flat(megaBot.entrant));
  });
  await visitor.page.getByRole('cell', { name: 'BattleMegaBot, the same as Anvil' }).waitFor();
  await visitor.review('mega-bot-twin');
});

test('a sweep that can change nothing says so', async () => {
  const page = await visitor.open('/searches/new?game=rpg');
  await page.getByLabel('ArchMage', { exact: true }).uncheck();
  await page.getByLabel('Matches', { exact: true }).fill('1000');
  await page.getByLabel('What to vary').selectOption('ArchMage health');
  await page.getByLabel('Values').fill('100 200');
  await page.getByRole('button', { name: 'Start' }).click();
  await verdictOf(page).waitFor();

  const { warnings } = await api.get(`/v1${new URL(page.url()).pathname}`);
  expect(warnings).toEqual([expect.stringContaining('can change nothing')]);
  expect(await page.getByRole('note').textContent()).toContain(warnings[0]);
});
