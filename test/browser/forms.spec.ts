import type { Page } from 'playwright-core';
import { useVisitor } from '../support/browser.js';
import {
  alertOf,
  budgetSays,
  button,
  classesShown,
  faultAt,
  field,
  recruit,
  region,
  useSavedSides,
} from '../support/building.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);

beforeEach(() => visitor.expectRefusals(400));
const { saveTeam, saveParty } = useSavedSides(api);

const classesOf = ({ members }: any): string[] => members.map((one: any) => one.class.name).sort();

/** Presses Start, and gives the finished match as the API has it. */
async function play(page: Page): Promise<any> {
  await button(page, 'Start').click();
  await page.waitForURL(/\/matches\/./);
  return api.get(`/v1${new URL(page.url()).pathname}?wait=30`);
}

async function save(page: Page): Promise<void> {
  await button(page, 'Save').click();
  await page.getByRole('article').first().waitFor();
}

describe('setting up a match', () => {
  test('a drill is named beside Start, and does not outlast its visit', async () => {
    const { id } = await saveTeam('Ravens', { captureTheFlag: { size: 6 } });
    await saveTeam('Crows', { captureTheFlag: { size: 6 } });
    const page = await visitor.open(`/play?game=captureTheFlag&home=${id}`);
    const notice = page.getByRole('status').filter({ hasText: 'Plays with' });
    const played = async () => (await api.get(`/v1/teams/${id}`)).record.played;
    await field(page, 'Away team').selectOption('Crows');
    await page.getByText('More rules').click();
    await field(page, 'Drill').check();
    await field(page, 'Obstacles').check();
    expect(await play(page)).toMatchObject({ rated: false, config: { rules: { drill: true } } });
    expect(await played()).toBe(0);

    await page.goBack();
    await page.getByText('More rules: 1 changed (Drill on)').waitFor();
    expect(await notice.textContent()).toBe(
      'Plays with Drill on, Obstacles on, so it is not rated. A drill counts for no record.',
    );
    await visitor.review('play-drill');

    await visitor.open('/teams?game=captureTheFlag');
    await page
      .getByRole('article')
      .filter({ hasText: 'Ravens' })
      .getByRole('link', { name: 'Play' })
      .click();
    await field(page, 'Seed').fill('again');
    await notice.getByText('Plays with Obstacles on, a chosen seed, so it is not rated.').waitFor();
    await button(page, 'Reset').click();
    await notice.waitFor({ state: 'detached' });
    const match = await play(page);
    expect(match.config.rules).toMatchObject({ drill: false, obstacles: false });
    expect(match.rated).toBe(true);
    expect(await played()).toBe(1);
  });

  test('picking a saved team leaves the gold and the enemy, until asked', async () => {
    const { id } = await saveParty('Owls', 'MAGE', 'FIGHTER');
    const page = await visitor.open('/play?game=rpg');
    const [home, away] = [region(page, 'Home'), region(page, 'Away')];
    await field(page, 'Gold').fill('900');
    await budgetSays(away, '900 of 900 gold');
    const enemy = await classesShown(away);

    await field(home, 'Home team').selectOption('Owls');
    await budgetSays(home, '300 of 900 gold');
    await visitor.open(`/play?game=rpg&home=${id}`);
    await budgetSays(away, '900 of 900 gold');
    expect(await alertOf(home)).toBe(
      'The team costs 300 gold, but must spend exactly 900. Spend 600 more, or turn off “Exact gold”.',
    );
    await visitor.review('play-misfit');
    expect(await classesShown(away)).toEqual(enemy);

    await button(home, 'Set Gold to 300').click();
    await budgetSays(away, '300 of 300 gold');
    const redrawn = await classesShown(away);
    expect(classesOf((await play(page)).config.away)).toEqual(redrawn);
  });

  test('with Gold empty, a drawn team costs what its opponent does', async () => {
    await saveParty('Owls', 'MAGE', 'FIGHTER');
    const page = await visitor.open('/play?game=rpg');
    const [home, away] = [region(page, 'Home'), region(page, 'Away')];
    await field(page, 'Gold').fill('');
    await budgetSays(away, /^200 gold/);
    await recruit(home, 'ArchMage');
    await recruit(home, 'Fighter');
    await budgetSays(away, '700 of 700 gold');
    const enemy = await classesShown(away);
    expect(classesOf((await play(page)).config.away)).toEqual(enemy);

    await page.goBack();
    await field(away, 'Away team').selectOption('Owls');
    await button(home, 'Surprise me').click();
    await budgetSays(home, /^300 gold/);
    expect((await play(page)).status).toBe('COMPLETED');
  });

  test('no click loses a built team, even over a reload', async () => {
    const page = await visitor.open('/play?game=turboTag');
    const home = region(page, 'Home');
    const first = home.getByRole('group', { name: 'Player 1' });
    await button(home, 'Choose each player').click();
    await field(first, 'Name').pressSequentially('Ace');
    await field(first, 'Speed').fill('2');

    await button(home, 'Remove player 1').click();
    await button(home, 'Use the standard line-up').click();
    await button(home, 'Surprise me').click();
    await first.waitFor();
    await field(home, 'Home team').selectOption('A random team');
    await page.reload();
    await field(home, 'Home team').selectOption('Build a team here');
    for (let step = 0; step < 4; step++) await button(home, 'Undo').click();

    const { players } = (await play(page)).config.home;
    expect(players).toHaveLength(5);
    expect(players[0]).toMatchObject({ name: 'Ace', speed: 5 });
  });
});

describe('saving', () => {
  test('whatever is cleared is saved as cleared', async () => {
    const weapon = await api.post('/v1/weapons', { name: 'Saw', damage: 3 });
    const chassis = await api.post('/v1/chassis', { name: 'Hull', health: 2 });
    const parts = { weaponId: weapon.id, chassisId: chassis.id };
    const bot = await api.post('/v1/bots', { name: 'Zap', color: 'teal', ...parts });
    const page = await visitor.open(`/bots/${bot.id}`);
    await field(page, 'Saved weapon').selectOption('None: its own');
    await field(page, 'Saved chassis').selectOption('None: its own');
    await field(page, 'Colour').selectOption('None');
    await save(page);
    await api.patch(`/v1/weapons/${weapon.id}`, { damage: 5 });
    expect(await api.get(`/v1/bots/${bot.id}`)).toMatchObject({
      color: null,
      chassis: { health: 2, madeInPlace: true },
      weapon: { damage: 3, madeInPlace: true },
    });
    await page.goBack();
    expect(await field(page, 'Saved weapon').inputValue()).toBe('');
    expect(await page.getByRole('alert').count()).toBe(0);

    const team = await saveTeam('Comets', { turboTag: { players: [{ name: 'Ace', speed: 2 }] } });
    await visitor.open(`/teams/${team.id}`);
    const player = page.getByRole('group', { name: 'Player 1' });
    await field(player, 'Name').fill('');
    await field(player, 'Speed').fill('');
    await save(page);
    expect((await api.get(`/v1/teams/${team.id}`)).roster.turboTag.players).toMatchObject([
      { name: null, speed: null },
    ]);
  });

  test('a second tab undoes nothing, and loses nothing', async () => {
    visitor.expectRefusals(409);
    const { id } = await saveParty('Owls', 'MAGE');
    const page = await visitor.open(`/teams/${id}`);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await field(page, 'Colour').selectOption('Teal');
    await recruit(other, 'Fighter');
    await save(other);
    const theirs = await api.get(`/v1/teams/${id}`);

    await button(page, 'Save').click();
    expect(await alertOf(page)).toContain('The form has those changes and yours.');
    expect(await classesShown(page.getByRole('alert'))).toEqual(['Fighter', 'Mage']);
    expect(await api.get(`/v1/teams/${id}`)).toEqual(theirs);
    await visitor.review('team-edited-elsewhere');

    await api.patch(`/v1/teams/${id}`, { name: 'Hawks', color: 'gold' });
    await page.reload();
    await page.getByText('Both changed Colour.').waitFor();
    await button(page, 'Use the saved version').click();
    expect(await field(page, 'Colour').inputValue()).toBe('gold');
    await button(page, 'Undo').click();
    await save(page);
    expect(await api.all('/v1/teams')).toMatchObject([
      { id, name: 'Hawks', color: 'teal', roster: theirs.roster },
    ]);
  });

  test('a bot that is deleted while it is edited can be made anew', async () => {
    visitor.expectRefusals(404);
    const { id } = await api.post('/v1/bots', { name: 'Zap', weapon: { range: 3 } });
    const page = await visitor.open(`/bots/${id}`);
    await field(page, 'Health').fill('4');
    await api.delete(`/v1/bots/${id}`);

    await button(page, 'Save').click();
    expect(await alertOf(page)).toContain('deleted elsewhere');
    await save(page);
    expect(await api.all('/v1/bots')).toMatchObject([
      { name: 'Zap', chassis: { health: 4 }, weapon: { range: 3 } },
    ]);
  });

  test('saving twice makes no twin', async () => {
    const page = await visitor.open('/bots/new');
    await field(page, 'Name').fill('Zap');
    await field(page, 'Health').fill('4');
    await button(page, 'Save').dblclick();
    await page.getByRole('article').waitFor();
    await page.goBack();
    expect(await field(page, 'Name').inputValue()).toBe('');
    const [first] = await api.all('/v1/bots');

    await visitor.open('/play');
    const home = region(page, 'Home');
    await field(home, 'Name').fill('Zap ');
    await field(home, 'Range').fill('3');
    await page.evaluate('window.ask = confirm; window.confirm = () => false; 0');
    await button(home, 'Save this bot').click();
    expect(await faultAt(field(home, 'Name'))).toContain('“Zap” is already saved');
    expect(await api.all('/v1/bots')).toEqual([first]);

    await page.evaluate('window.confirm = ask; 0');
    await button(home, 'Save this bot').click();
    await field(home, 'Name').waitFor({ state: 'detached' });
    expect(await api.all('/v1/bots')).toMatchObject([
      { id: first.id, chassis: { health: 1 }, weapon: { range: 3 } },
    ]);

    const other = await api.post('/v1/bots', { name: 'Zip' });
    await visitor.open(`/bots/${other.id}`);
    await field(page, 'Name').fill('Zap');
    await button(page, 'Save').click();
    expect(await faultAt(field(page, 'Name'))).toContain('Choose another name.');
    expect(await api.get(`/v1/bots/${other.id}`)).toEqual(other);
  });

  test("a search's build replaces its namesake whole, however often it is saved", async () => {
    const weapon = await api.post('/v1/weapons', { name: 'Drill', damage: 3 });
    const old = await api.post('/v1/bots', { name: 'Mega', color: 'teal', weaponId: weapon.id });
    const arena = { bots: [{ random: true }, { random: true }], duels: 20 };
    const { id } = await api.post('/v1/searches', { seed: 's', game: { battleBots: { arena } } });
    const { result } = await api.get(`/v1/searches/${id}?wait=30`);

    for (let time = 0; time < 2; time++) {
      const page = await visitor.open(`/searches/${id}`);
      await button(page, 'Save the MegaBot').click();
      await field(page, 'Name').fill('Mega');
      await page.keyboard.press('Enter');
      await page.getByRole('link', { name: 'Saved: open the bot' }).waitFor();
      expect(await api.all('/v1/bots')).toMatchObject([
        { ...result.megaBot.entrant, id: old.id, name: 'Mega', color: null },
      ]);
    }
    expect(await api.get(`/v1/weapons/${weapon.id}`)).toEqual(weapon);
  });
});
