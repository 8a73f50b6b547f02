import type { Page } from 'playwright-core';
import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { button, seekTo, tickOf, waitForTick } from '../support/player.js';
import { useSharedServer } from '../support/shared-server.js';

const api = useSharedServer().keyless;
const visitor = useVisitor({ api });

const name = HOSTILE_NAME;
const LONG_NAME = 'W'.repeat(100);
const statOf = (entity: any, stat: string) => entity.stats.find((one: any) => one.name === stat);

interface Case {
  game: object;
  /** The stage is compared with the frame of the first event of this type. */
  moment: string;
  check: (page: Page, frame: any) => Promise<void>;
}

const CASES: Record<string, Case> = {
  battleBots: {
    game: {
      home: { name, chassis: { health: 4 }, weapon: { range: 2, accuracyPercent: 40 } },
      away: { name: LONG_NAME, tactic: 'KITE', chassis: { health: 5 }, weapon: { range: 3 } },
    },
    moment: 'SHOT',
    async check(page, { entities: [home, away] }) {
      const panel = await page.getByRole('region', { name: 'Home bot' }).textContent();
      expect(panel).toContain(`Health ${statOf(home, 'health').value} / 4`);
      expect(panel).toContain('Range2 mAccuracy40%');
      expect(panel?.toLowerCase()).toContain(home.activity);
      const arena = page.getByRole('img', { name: 'The ring' });
      for (const { x, y, heading } of [home, away]) {
        const bot = arena.locator(`[transform="translate(${x} ${y})"]`);
        expect(await bot.locator('.gun').getAttribute('transform')).toBe(`rotate(${heading})`);
      }
      expect(await arena.locator('.beam').count()).toBe(1);
    },
  },
  captureTheFlag: {
    game: {
      home: { name, size: 6 },
      away: { name: LONG_NAME, players: Array(6).fill({ name, role: 'RAIDER' }) },
      rules: { obstacles: true, visionRadius: 120, stamina: true },
    },
    moment: 'FLAG_TAKEN',
    async check(page, { entities }) {
      const doing = (...activities: string[]) =>
        entities.filter(({ activity }: any) => activities.includes(activity)).length;
      const field = page.getByRole('img', { name: 'The field' });
      const drawn = (selector: string) => field.locator(selector).count();
      const caught = doing('escorted', 'jailed');
      expect(caught).toBeGreaterThan(0);
      expect(await drawn('.prisoner')).toBe(caught);
      expect(await drawn('.vision circle')).toBe(12 - caught);
      for (const pair of ['.territory', '.flag-base', '.flag-jail', '.pennant']) {
        expect(await drawn(pair)).toBe(2);
      }
      expect(await page.getByText('Carrying the flag').count()).toBe(doing('carrying'));
      const cry = (await field.getByText('Flag taken').boundingBox())!;
      const shown = (await field.boundingBox())!;
      expect(cry.x + cry.width).toBeLessThanOrEqual(shown.x + shown.width);
    },
  },
  turboTag: {
    game: {
      home: { name, players: [{ name }, {}, {}, {}, {}] },
      away: { name: LONG_NAME, size: 6 },
    },
    moment: 'GOAL',
    async check(page, { entities, homeScore, awayScore }) {
      const rows = page.getByRole('table', { name: 'Itemised score' }).locator('tbody tr');
      for (const [index, score] of [homeScore, awayScore].entries()) {
        const items = await rows.nth(index).getByRole('cell').allTextContents();
        expect(items.reduce((sum, item) => sum + Number(item), 0)).toBe(score);
      }
      const first = page.getByRole('list', { name: 'Home roster' }).getByRole('listitem').first();
      expect(await first.locator('.band-count bdi').allTextContents()).toEqual(
        ['homeBands', 'awayBands'].map((stat) => String(statOf(entities[0], stat).value)),
      );
      await page
        .getByRole('group', { name: 'Score', exact: true })
        .getByText('First half')
        .waitFor();
      await page.getByRole('img', { name: 'The field' }).getByText('GOAL +3').waitFor();
    },
  },
  rpg: {
    game: {
      home: {
        name,
        members: [
          { class: 'BERSERKER', name },
          { class: 'ASSASSIN', row: 'BACK' },
          { class: 'BARD', row: 'BACK' },
          { class: 'MAGE', row: 'BACK' },
        ],
      },
      away: {
        name: LONG_NAME,
        members: [
          { class: 'RANGER', name: LONG_NAME },
          { class: 'ARCHMAGE', name: 'Merlin', row: 'MIDDLE' },
        ],
      },
      rules: { formation: true },
    },
    moment: 'POISON',
    async check(page, { entities }) {
      const members = page.getByRole('list', { name: 'The parties' }).getByRole('listitem');
      for (const [index, entity] of entities.entries()) {
        const shown = (await members.nth(index).textContent())?.replaceAll(',', '');
        const [health, mana] = [statOf(entity, 'health'), statOf(entity, 'mana')];
        expect(shown).toContain(`Health ${health.value} / ${health.max}`);
        if (mana) expect(shown).toContain(`Mana ${mana.value} / ${mana.max}`);
      }
      expect(await members.getByRole('img', { name: 'Poisoned for 3' }).count()).toBe(1);
      expect(await page.locator('.rank').allTextContents()).toEqual([
        'Front',
        'Back',
        'Front',
        'Middle',
      ]);
      expect(await page.locator('.action.venom line').count()).toBe(1);
      expect(await page.getByLabel('Away roster').textContent()).toContain('Merlin ArchMage');
    },
  },
};

test.each(Object.entries(CASES))(
  '%s: start, pause, step, seek and result',
  async (id, { game, moment, check }) => {
    const match = await api.play({ seed: name, game: { [id]: game } });
    const { ticks, winner, statistics } = match.result;
    const page = await visitor.open(match.viewerUrl);

    await waitForTick(page, (tick) => tick > 0);
    await button(page, 'Pause').click();
    await button(page, 'Play').waitFor();
    await seekTo(page, 2);
    await button(page, 'Step forward').click();
    await button(page, 'Step forward').click();
    await button(page, 'Step back').click();
    expect(await tickOf(page)).toBe(3);

    const [event] = (await api.get(`/v1/matches/${match.id}/events?type=${moment}&first=1`)).items;
    const [frame] = (await api.get(`/v1/matches/${match.id}/frames?fromTick=${event.tick}&first=1`))
      .items;
    await seekTo(page, event.tick);
    await page.getByRole('region', { name: 'Play-by-play' }).getByText(event.text).last().waitFor();
    await check(page, frame);
    expect(await page.getByRole('status').filter({ hasText: 'wins' }).count()).toBe(0);
    await visitor.review(`watch-${id}`);

    await seekTo(page, ticks - 1);
    await button(page, 'Play').click();
    const announcement = page.getByRole('status').filter({ hasText: 'wins' });
    expect(await announcement.textContent()).toContain(`${match[winner.toLowerCase()].name} wins`);
    await button(page, 'Play').waitFor();
    const entrants = page.getByRole('table', { name: 'Entrant statistics' }).locator('tbody tr');
    await entrants.first().waitFor();
    expect(await entrants.count()).toBe(statistics[id].entrants.length);
    await visitor.review(`watch-${id}-end`);
  },
);

test('a drill with nobody in it plays to a draw', async () => {
  const rules = { drill: true, timeLimitSeconds: 1 };
  const game = { captureTheFlag: { home: { size: 0 }, away: { size: 0 }, rules } };
  const page = await visitor.open((await api.play({ game })).viewerUrl);

  const announcement = page.getByRole('status').filter({ hasText: 'draw' });
  expect(await announcement.textContent()).toBe('A draw · Time limit');
});
