import fs from 'node:fs';
import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { faultAt } from '../support/building.js';
import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);

const LONG_NAME = 'W'.repeat(100);
const NAMES = [HOSTILE_NAME, 'Zap', 'Tank', 'Sniper', LONG_NAME];
const ids = new Map<string, string>();

beforeAll(async () => {
  for (const [index, name] of NAMES.entries()) {
    const game = { battleBots: {} };
    const { entrant } = await api.post('/v1/entrants/random', { seed: `bot ${index}`, game });
    ids.set(name, (await api.post('/v1/bots', { ...entrant, name })).id);
  }
});

test('holds a knockout, and leads from its bracket to a replay', async () => {
  const page = await visitor.open('/tournaments');
  await page.getByRole('link', { name: 'New tournament' }).click();
  await page.getByLabel('Name', { exact: true }).fill(HOSTILE_NAME);
  for (const name of NAMES) await page.getByLabel(name, { exact: true }).check();
  await visitor.review('tournament-new');
  await page.getByRole('button', { name: 'Start' }).click();

  const announcement = await page.getByText('wins the tournament').textContent();
  const { result, rated } = await api.get(`/v1${new URL(page.url()).pathname}`);
  expect(announcement).toBe(`${result.winner.name} wins the tournament`);
  expect(rated).toBe(true);
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(HOSTILE_NAME);
  const bracket = page.getByRole('group', { name: 'Bracket' });
  expect(await bracket.getByText('Bye').count()).toBe(3);
  expect(await bracket.getByText(HOSTILE_NAME).count()).toBeGreaterThan(1);
  expect(
    await page.getByRole('table', { name: 'Standings' }).locator('bdi').allTextContents(),
  ).toEqual(result.standings.map(({ entrant }: any) => entrant.name));

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Standings CSV' }).click();
  expect(fs.readFileSync(await (await saving).path(), 'utf8')).toContain('Sniper');

  await bracket.getByRole('button').last().click();
  const replays = page.getByRole('table', { name: "The pairing's matches" }).getByRole('link');
  await replays.first().waitFor();
  expect(await replays.count()).toBe(2);
  await visitor.review('tournament-knockout');
  await replays.first().click();
  await page.waitForURL(/\/matches\/./);
  await page.goBack();
  await replays.nth(1).waitFor();
});

test('pauses and resumes a round robin', async () => {
  const entrants = Array.from({ length: 8 }, () => ({ random: true }));
  const { id } = await api.post('/v1/tournaments', {
    format: 'ROUND_ROBIN',
    matchesPerPairing: 100,
    game: { turboTag: { entrants } },
  });
  const page = await visitor.open(`/tournaments/${id}`);
  await page.getByText('Under way').first().waitFor();

  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  await page.getByText('On hold').first().waitFor();
  expect((await api.get(`/v1/tournaments/${id}`)).status).toBe('PAUSED');
  await page.getByLabel('Round', { exact: true }).selectOption('7');
  await page.reload();
  expect(await page.getByLabel('Round', { exact: true }).inputValue()).toBe('7');
  await visitor.review('tournament-paused');

  await page.getByRole('button', { name: 'Resume' }).click();
  // The feed can show the new status before the command is answered, and the buttons wait for that.
  await page.getByRole('button', { name: 'Pause', disabled: false }).waitFor();
  // The second half of a double click, which finds another button in the same place.
  await page.getByRole('button', { name: 'Pause' }).dispatchEvent('click', { detail: 2 });
  expect(await page.getByRole('button', { name: 'Pause' }).getAttribute('aria-disabled')).toBe(
    'false',
  );
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  expect((await api.get(`/v1/tournaments/${id}`)).status).toBe('CANCELLED');

  await visitor.open(`/tournaments/${id}`);
  const pairings = await api.all(`/v1/tournaments/${id}/pairings`);
  await page.getByText('Not finished').first().waitFor();
  expect(await page.getByText('Not finished').count()).toBe(
    pairings.filter(({ status }) => status === 'STARTED').length,
  );
  expect(await page.getByText('Under way').count()).toBe(0);
});

test('shows each error at its field, and keeps what was entered', async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/tournaments/new');
  await page.getByLabel('Zap').check();
  await page.getByLabel('Matches per pairing').fill('101');
  await page.getByRole('button', { name: 'Start' }).click();

  const entrantsFault = page.getByRole('group', { name: 'Entrants' }).getByRole('alert');
  expect(await entrantsFault.textContent()).toContain('2 to 64');
  expect(await page.getByLabel('Matches per pairing').getAttribute('aria-invalid')).toBe('true');
  expect(await page.getByLabel('Zap').isChecked()).toBe(true);
  await visitor.review('tournament-errors');
});

test('blames the entrant that was deleted, and forgets only that one on a reload', async () => {
  visitor.expectRefusals(400);
  const { id } = await api.post('/v1/bots', { name: 'Ghost' });
  const page = await visitor.open('/tournaments/new');
  for (const name of ['Tank', 'Ghost', 'Zap']) await page.getByLabel(name).check();
  await api.delete(`/v1/bots/${id}`);
  await page.getByRole('button', { name: 'Start' }).click();
  expect(await faultAt(page.getByLabel('Ghost'))).toContain(
    'This bot is not among the saved ones.',
  );

  await page.getByLabel('Tank').uncheck();
  expect(await page.getByLabel('Zap').getAttribute('aria-invalid')).toBe('false');
  await page.reload();
  await page.getByText('1 chosen').waitFor();
  expect(await page.getByLabel('Zap').isChecked()).toBe(true);
});

test("ranks rated entrants, and leads to one's matches", async () => {
  await api.post('/v1/tournaments?wait=30', {
    format: 'ROUND_ROBIN',
    matchesPerPairing: 4,
    game: { battleBots: { entrants: [...ids.values()].map((id) => ({ id })) } },
  });
  const ranked = await api.all('/v1/leaderboards/battleBots');
  const page = await visitor.open('/leaderboards?game=rpg');
  await page.getByText('Nobody is rated yet').waitFor();

  await page.getByRole('link', { name: 'BattleBots' }).click();
  const names = page.getByRole('table', { name: 'Leaderboard' }).getByRole('link');
  await names.first().waitFor();
  expect(await names.allTextContents()).toEqual(ranked.map(({ name }) => name));
  await visitor.review('leaderboard');

  await page.getByRole('link', { name: HOSTILE_NAME }).click();
  const matches = page.getByRole('table', { name: 'Recent matches' }).getByRole('link');
  await matches.first().waitFor();
  for (const text of await matches.allTextContents()) expect(text).toContain(HOSTILE_NAME);
});

test('ranks each division apart', async () => {
  for (const member of ['MAGE', 'FIGHTER']) {
    const save = async (name: string) => ({
      id: (await api.post('/v1/teams', rpgTeam(`${name} ${member}`, party(member)))).id,
    });
    await api.play(rpgMatch(await save('Red'), await save('Blue')));
  }
  const page = await visitor.open('/leaderboards?game=rpg');
  await page.getByRole('table').first().waitFor();

  expect(await page.getByRole('heading', { level: 2 }).allTextContents()).toEqual([
    '100 gold',
    '200 gold',
  ]);
  for (const division of ['100 gold', '200 gold']) {
    const rows = page.getByRole('table', { name: division }).locator('tbody tr');
    const ranked = await api.all(`/v1/leaderboards/rpg?division=${division}`);
    expect(await rows.allTextContents()).toEqual(
      ranked.map(({ rank, name, rating }) =>
        expect.stringContaining(`${rank}${name}${Math.round(rating.estimate)}`),
      ),
    );
  }
  await visitor.review('leaderboard-divisions');
});
