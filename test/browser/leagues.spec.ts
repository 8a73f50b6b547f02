// What the story of class-league.spec.ts does not come by.
import { useVisitor } from '../support/browser.js';
import { button, field, region } from '../support/building.js';
import { newLeague } from '../support/leagues.js';
import { useSharedServer } from '../support/shared-server.js';
import { playBy } from '../support/studio.js';

const server = useSharedServer('keyed');
const { api } = server;

describe('a student', () => {
  const visitor = useVisitor({ api });

  test('joins two leagues as one person, and starts from a side that each allows', async () => {
    visitor.expectRefusals(401);
    const rpg = await newLeague(api, { name: 'Quests', game: { rpg: {} } });
    const flags = await newLeague(api, { name: 'Flags', game: { captureTheFlag: {} } });
    const page = await visitor.open(rpg.made.joinUrl);
    await field(page, 'Your name').fill('Ada');
    await button(page, 'Join').click();
    await region(page, 'Rules').getByText('Gold: 1,200').waitFor();
    await visitor.review('league-rpg-rules');
    await page.getByRole('link', { name: 'Make your entry' }).click();
    await page.getByRole('link', { name: 'Write a program' }).click();
    await page.getByText('Run and Compare play under its rules.').waitFor();
    const practice = await api.get(`/v1/matches/${await playBy(button(page, 'Run'))}`);
    expect(practice.changedRules).toMatchObject({ gold: 1200, firstMoveByLot: true });
    await page.goBack();
    await button(page, 'Enter').waitFor();
    await visitor.review('league-rpg-entry');
    await button(page, 'Enter').click();
    await page.getByText('Waiting for a rival').waitFor();

    await visitor.open(flags.made.joinUrl);
    await page.getByText('You are signed in as Ada.').waitFor();
    await button(page, 'Join').click();
    await page.getByRole('link', { name: 'Make your entry' }).click();
    await field(page, 'Players').fill('7');
    await page
      .getByText(/at most 6/)
      .first()
      .waitFor();
    await field(page, 'Players').fill('6');
    await button(page, 'Enter').click();
    await page.getByText('Waiting for a rival').waitFor();
    await page.getByRole('link', { name: 'Revise your entry' }).click();
    await button(page, 'Enter').click();
    await page.getByText('Entry 2:').first().waitFor();

    const [[inRpg], [inFlags]] = [await rpg.standings(), await flags.standings()];
    expect(inFlags.user).toEqual(inRpg.user);
  });
});

describe('a teacher', () => {
  const visitor = useVisitor(server);

  async function completed(entries: number, settings: object) {
    const league = await newLeague(api, { finalMatchesPerPairing: 1, ...settings });
    for (let number = 1; number <= entries; number++) await league.entered(`Student ${number}`);
    await api.post(`${league.path}/close`);
    const { finalId } = await league.until({ status: 'COMPLETED' });
    const { result } = await api.get(`/v1/tournaments/${finalId}`);
    return { ...league, winner: (await api.get(`/v1/users/${result.winner.userId}`)).name };
  }

  test('shows a large knockout round by round, each on one screen', async () => {
    const { id, winner } = await completed(10, {});
    const page = await visitor.open(`/leagues/${id}/final`);
    const link = (name: string) => page.getByRole('link', { name });

    await page.getByRole('heading', { name: 'Round 1' }).waitFor();
    await visitor.reviewProjected('league-final-first-round');
    await link('Show the whole round').click();
    await page.getByRole('heading', { name: 'Quarter-finals' }).waitFor();
    await visitor.reviewProjected('league-final-quarters');
    await link('Show the whole round').click();
    await link('Show the whole round').click();
    await link('Show the result').click();
    await page.getByText(`${winner} wins the final`).waitFor();
    await visitor.reviewProjected('league-final-large-won');
    await page.goBack();
    await page.locator('.champion').waitFor({ state: 'detached' });
  });

  test('shows a round robin, and is asked before a new deadline sets it aside', async () => {
    const { id, winner, until } = await completed(2, { finalFormat: 'ROUND_ROBIN' });
    const page = await visitor.open(`/leagues/${id}/final`);
    await page.getByRole('link', { name: 'Show the result' }).click();
    await page.getByRole('table', { name: 'Standings' }).getByText(winner).waitFor();

    await visitor.open(`/leagues/${id}/settings`);
    await field(page, 'Deadline').fill('');
    const [dialog] = await Promise.all([page.waitForEvent('dialog'), button(page, 'Save').click()]);
    expect(dialog.message()).toContain('Its final is set aside');
    await page.getByText('Entries are open, with no deadline.').waitFor();
    await until({ status: 'OPEN', finalId: null });
  });

  test('is told which row of a pasted class list is wrong, and can replace the code', async () => {
    visitor.expectRefusals(400);
    const { id, path, made } = await newLeague(api);
    const page = await visitor.open(`/leagues/${id}/class`);

    await field(page, 'Or paste it').fill('name,id\nAda,a-1\n,a-2');
    expect(await page.getByRole('alert').textContent()).toMatch(/(row|line) 3/i);
    await visitor.review('league-class-refused');
    await button(page, 'Replace it').click();
    await page.getByText(made.joinCode).waitFor({ state: 'detached' });
    expect(await page.locator('.join-code').textContent()).toBe((await api.get(path)).joinCode);
  });
});
