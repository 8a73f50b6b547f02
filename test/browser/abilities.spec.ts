import type { Locator, Page } from 'playwright-core';
import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { alertOf, button, faultAt, field, recruit } from '../support/building.js';
import { eventually } from '../support/eventually.js';
import { seekTo } from '../support/player.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);

const effect = (page: Page, place: number): Locator =>
  page.getByRole('group', { name: `Effect ${place}` });

async function save(page: Page): Promise<void> {
  await button(page, 'Save').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** The marks that a member of a frame should have. */
function marksOf({ stats }: any): string[] {
  const value = (name: string) => stats.find((stat: any) => stat.name === name)?.value ?? 0;
  return [
    value('shield') > 0 && `Shield of ${value('shield')}`,
    value('stun') > 0 && `Stunned for ${value('stun')} turn${value('stun') > 1 ? 's' : ''}`,
    value('strengthChange') < 0 && `−${-value('strengthChange')} strength`,
  ].filter((mark) => mark !== false);
}

test('makes an ability, gives it to a class, and shows what it does in a battle', async () => {
  visitor.expectRefusals(400);
  visitor.expectRefusals(409);
  const page = await visitor.open('/abilities');
  await button(page, 'New ability').click();
  await field(page, 'Name').fill(HOSTILE_NAME);
  await field(page, 'Mana cost').fill('20');
  await field(page, 'Type').selectOption('Shield');
  for (const [place, type] of ['Drain', 'Stun', 'Weaken'].entries()) {
    await button(page, 'Add an effect').click();
    await field(effect(page, place + 2), 'Type').selectOption(type);
  }
  await field(effect(page, 3), 'Turns').fill('4');
  await button(page, 'Save').click();
  expect(await faultAt(field(effect(page, 1), 'Type'))).toContain('Turn on “On the actor”');
  expect(await faultAt(field(effect(page, 3), 'Turns'))).toContain('at most 3 turns');
  await visitor.review('ability-form');
  await field(page, 'On the actor').check();
  await field(effect(page, 3), 'Turns').fill('2');
  await save(page);

  await button(page, `Edit: ${HOSTILE_NAME}`).click();
  await button(effect(page, 2), 'Move up').click();
  await field(effect(page, 1), 'Measured in').selectOption('STRENGTH');
  await field(effect(page, 2), 'Amount').fill('150');
  await field(effect(page, 4), 'Amount').fill('30');
  await field(effect(page, 4), 'Turns').fill('3');
  await save(page);
  const [ability] = await api.all('/v1/abilities');
  expect(ability).toMatchObject({
    manaCost: 20,
    target: 'ENEMY',
    effects: [
      { type: 'DRAIN', amount: 100, percentOf: 'STRENGTH' },
      { type: 'SHIELD', amount: 150, onSelf: true },
      { type: 'STUN', amount: null, turns: 2 },
      { type: 'WEAKEN', amount: 30, stat: 'STRENGTH', turns: 3 },
    ],
  });
  await page.getByRole('cell', { name: ability.description }).waitFor();

  await visitor.open('/classes');
  await button(page, 'New class').click();
  await field(page, 'Name').fill('Wraith');
  await field(page, 'Cost').fill('200');
  await field(page, 'Health').fill('900');
  await field(page, 'Strength').fill('120');
  await field(page, HOSTILE_NAME).check();
  await button(page, 'Save').click();
  expect(await faultAt(field(page, 'Mana'))).toContain('at least 20 mana');
  await field(page, 'Mana').fill('60');
  await save(page);
  const [wraith] = await api.all('/v1/character-classes');
  expect(wraith.abilityIds).toEqual([ability.id]);

  await visitor.open('/teams/new?game=rpg');
  await recruit(page, 'Wraith');
  expect(await button(page, /^Recruit Wraith/).textContent()).toContain(`Strike, ${HOSTILE_NAME}`);
  await page.getByText('What the abilities do').click();
  await page.getByRole('definition').getByText(ability.description).waitFor();

  const home = { members: [{ class: wraith.id }] };
  const away = { members: [{ class: 'FIGHTER' }, { class: 'FIGHTER' }] };
  const match = await api.play({ seed: 'wraith', game: { rpg: { home, away } } });
  const events = await api.all(`/v1/matches/${match.id}/events`);
  const frames = await api.all(`/v1/matches/${match.id}/frames`);
  const members = page.getByRole('list', { name: 'The parties' }).getByRole('listitem');
  await visitor.open(`${match.viewerUrl}?tick=0`);
  for (const [type, words] of [
    ['SHIELD_HIT', ({ absorbed }: any) => `${absorbed} blocked`],
    ['STUNNED', () => 'Loses a turn'],
    ['HEAL', ({ healed }: any) => `+${healed}`],
    ['DRAIN', ({ damage }: any) => `−${damage} drained`],
  ] as const) {
    const event = events.find((one: any) => one.type === type);
    await seekTo(page, event.tick);
    await page.locator('.actions').getByText(words(event), { exact: true }).waitFor();
    await page
      .getByRole('region', { name: 'Play-by-play' })
      .getByText(event.text)
      .first()
      .waitFor();
    await eventually(async () => {
      const marks = await members.evaluateAll((all) =>
        all.map((one) => [...one.querySelectorAll('.condition')].map((mark) => mark.ariaLabel)),
      );
      expect(marks).toEqual(frames[event.tick].entities.map(marksOf));
    });
  }
  expect(frames[1].entities.flatMap(marksOf)).toHaveLength(3);
  await visitor.review('watch-abilities');

  await visitor.open('/abilities');
  await button(page, `Delete: ${HOSTILE_NAME}`).click();
  expect(await alertOf(page)).toContain('"Wraith"');
  await api.delete(`/v1/character-classes/${wraith.id}`);
  await button(page, `Delete: ${HOSTILE_NAME}`).click();
  await page.getByText('There is no ability to show.').waitFor();
});
