import type { Locator } from 'playwright-core';
import { PHONE, useVisitor } from '../support/browser.js';
import { seekTo } from '../support/player.js';
import { party } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);

const eventsOf = (match: any, type: string) =>
  api.all(`/v1/matches/${match.id}/events?type=${type}`);

async function paintOf(shape: Locator, property: string): Promise<number[]> {
  const paint: string = await shape
    .first()
    .evaluate((one, name) => (globalThis as any).getComputedStyle(one)[name], property);
  return paint.match(/\d+/g)!.map(Number);
}

const strongest = (rgb: number[]) => ['red', 'green', 'blue'][rgb.indexOf(Math.max(...rgb))];

test('turncoats are told and listed by the team that they are on', async () => {
  const names = ['Raider 1', 'Raider 2', 'Raider 3', 'Catcher 1', 'Catcher 2', 'Defender'];
  const players = names.map((name) => ({ role: name.split(' ')[0]!.toUpperCase() }));
  const match = await api.play({
    seed: '151',
    game: {
      captureTheFlag: {
        home: { name: 'Reds', color: 'red', players },
        away: { name: 'Blues', players },
        rules: { turncoats: true, turncoatCatches: 1, timeLimitSeconds: 120 },
      },
    },
  });
  const page = await visitor.open(`${match.viewerUrl}?tick=${match.result.ticks}`);
  const { entrants } = match.result.statistics.captureTheFlag;
  const nameOf = ({ id, side }: any) => {
    const [start, place] = id.split('-');
    const origin = start === side.toLowerCase() ? '' : ` (from ${match[start].name})`;
    return names[place] + origin;
  };

  await page.getByLabel('Home roster').waitFor();
  for (const side of ['Home', 'Away']) {
    expect(await page.getByLabel(`${side} roster`).locator('bdi').allTextContents()).toEqual(
      entrants.filter((one: any) => one.side === side.toUpperCase()).map(nameOf),
    );
  }
  expect(
    await page.getByRole('table', { name: 'Entrant statistics' }).locator('bdi').allTextContents(),
  ).toEqual(entrants.map(nameOf));
  const lines = page.getByRole('region', { name: 'Play-by-play' });
  const [{ text }] = await eventsOf(match, 'FLAG_CAPTURED');
  const [winner, loser] = match.result.winner === 'HOME' ? ['Reds', 'Blues'] : ['Blues', 'Reds'];
  expect(text).toContain(`(${winner}, from ${loser}) brings the flag of ${loser} home!`);
  await lines.getByText(text).waitFor();
  await visitor.review('watch-turncoats');
});

test.each([
  ['red', 'green', ['red', 'green']],
  [null, '#00f', ['red', 'blue']],
  ['red', 'red', ['red', 'blue']],
])('%s against %s is drawn mostly %j, wherever they show', async (homeColor, awayColor, hues) => {
  const home = { name: `Team ${homeColor}`, color: homeColor, size: 5 };
  const away = { color: awayColor, size: 5 };
  const match = await api.play({ game: { turboTag: { home, away, rules: { halfSeconds: 2 } } } });
  const page = await visitor.open(`${match.viewerUrl}?tick=1`);
  const huesOf = (selector: string, property: string) =>
    Promise.all(
      ['home', 'away'].map(async (side) =>
        strongest(await paintOf(page.locator(selector + side), property)),
      ),
    );

  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await huesOf('.pitch .token.of-', 'fill')).toEqual(hues);
    expect(await huesOf('.scoreboard .side-mark.', 'backgroundColor')).toEqual(hues);
  }
  await visitor.open('/matches');
  expect(await huesOf('a .side-mark.', 'backgroundColor')).toEqual(hues);
});

test.each(['/play', '/experiments/new'])('%s draws each side in its own colour', async (path) => {
  const { id } = await api.post('/v1/bots', { name: 'Ruby', color: 'red' });
  const page = await visitor.open(`${path}?game=battleBots`);
  const away = page.getByRole('region', { name: 'Away' });
  await page.getByLabel('Home bot').selectOption(id);
  await away.getByLabel('Away bot').selectOption('Build a bot here');
  await away.getByLabel('Colour').selectOption('Green');

  const hueOf = async (side: string) =>
    strongest(await paintOf(page.locator(`.side-mark.${side}`), 'backgroundColor'));
  expect([await hueOf('home'), await hueOf('away')]).toEqual(['red', 'green']);
});

test("a roster's meters show their figures whole", async () => {
  const rules = { classOverrides: [{ class: 'FIGHTER', health: 120_000 }], maxActions: 2 };
  const game = { rpg: { home: party('FIGHTER'), away: party('FIGHTER'), rules } };
  const page = await visitor.open(`${(await api.play({ game })).viewerUrl}?tick=0`);
  const meter = page.getByLabel('Home roster').locator('.stat-meter.health');

  expect(await meter.textContent()).toContain('120,000 / 120,000');
  expect(await meter.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
});

test('a match gives its changed rules and why it is unrated, also through a link', async () => {
  const rules = { drill: true, timeLimitSeconds: 2, runSpeed: 40 };
  const game = { captureTheFlag: { home: { size: 1 }, away: { size: 1 }, rules } };
  const { id, changedRules, unratedReason } = await api.play({ game });
  const page = await visitor.open((await api.post(`/v1/matches/${id}/share`)).url);

  expect(changedRules).toEqual({ drill: true, timeLimitSeconds: 2 });
  await page.getByText('Changed rules').waitFor();
  expect(await page.getByRole('region', { name: 'Terms' }).locator('p').allTextContents()).toEqual([
    'Playbook: Classic, on both sides',
    'Changed rules: time limit seconds 2 · drill on',
    `Not rated: ${unratedReason} It counts for no record either.`,
  ]);
});

test("a tournament's match has its rules, and leads back to its pairing", async () => {
  const rules = { exactGold: false, classOverrides: [{ class: 'archmage', health: 3000 }] };
  const { id } = await api.post('/v1/tournaments?wait=30', {
    ...{ name: 'Spring Cup', format: 'SINGLE_ELIMINATION' },
    game: { rpg: { entrants: [party('ARCHMAGE'), party('MAGE')], rules } },
  });
  const [match] = await api.all(`/v1/matches?parentId=${id}`);
  const page = await visitor.open(`${match.viewerUrl}?tick=0`);
  const terms = page.getByRole('region', { name: 'Terms' });

  expect(match.changedRules).toEqual(rules);
  await terms.getByText('exact gold off · class overrides ArchMage health 3,000').waitFor();
  await visitor.review('watch-terms');
  await terms.getByRole('link', { name: 'Spring Cup · Final' }).click();
  await page.locator(`a[href="/matches/${match.id}"]`).waitFor();

  visitor.expectRefusals(404);
  const refusal = page.waitForResponse(`**/v1/tournaments/${id}`);
  await visitor.open((await api.post(`/v1/matches/${match.id}/share`)).url);
  await refusal;
  await terms.getByText('Tournament: Round 1').waitFor();
  expect(await terms.getByRole('link').count()).toBe(0);
});

test('on a phone, the header is one line and a caption is whole: why a bot fights on', async () => {
  const bot = (name: string) => ({ name: name.repeat(6), color: 'white' });
  const game = { battleBots: { home: bot('Thunderbolt'), away: bot('Sledgehammer') } };
  const match = await api.play({ seed: 's', game });
  const shot = (await eventsOf(match, 'SHOT')).find(({ hit, health }) => hit && health === 0);
  await visitor.page.setViewportSize(PHONE);
  const page = await visitor.open(`${match.viewerUrl}?tick=0`);
  await seekTo(page, shot.tick);

  const caption = page.locator('.caption p').first();
  expect(await caption.textContent()).toContain(shot.text);
  expect(shot.text).toContain('It fights on');
  const [text, box] = [await caption.boundingBox(), await page.locator('.caption').boundingBox()];
  expect(await caption.evaluate((one) => one.scrollHeight - one.clientHeight)).toBeLessThan(2);
  expect(text!.height).toBeLessThanOrEqual(box!.height);

  const header = page.getByRole('banner');
  expect((await header.boundingBox())!.height).toBeLessThan(60);
  await visitor.review('watch-no-health');
  await page.setViewportSize(PHONE);
  // The second time, the link leads to the page that is open.
  for (let time = 0; time < 2; time++) {
    await header.getByRole('button', { name: 'Menu' }).click();
    await header.getByRole('link', { name: 'Leaderboards' }).click();
    await header.getByRole('navigation').waitFor({ state: 'hidden' });
  }
});

test('on a phone, a leaderboard shows its records', async () => {
  const [home, away] = await Promise.all(
    ['Sledgehammer', 'Wasp'].map(async (name) => ({
      id: (await api.post('/v1/bots', { name })).id,
    })),
  );
  await api.play({ game: { battleBots: { home, away } } });
  await api.play({ seed: 's', game: { battleBots: { home, away } } });
  const [{ record, ratedRecord }] = await api.all('/v1/leaderboards/battleBots');
  await visitor.page.setViewportSize(PHONE);
  const page = await visitor.open('/leaderboards?game=battleBots');

  for (const { won, lost, drawn } of [ratedRecord, record]) {
    await page
      .getByRole('cell', { name: `${won}–${lost}–${drawn}` })
      .first()
      .waitFor();
  }
  expect(await page.locator('.table').evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  await visitor.review('leaderboard-records');
});
