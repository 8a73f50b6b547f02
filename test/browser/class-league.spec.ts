// One story, in the steps of docs/class-league.md. The API is only read, to check what pages show.
import fs from 'node:fs';
import { parse } from 'csv-parse/sync';
import type { Locator, Page } from 'playwright-core';
import { HOSTILE_NAME, useVisitors, type Visitor } from '../support/browser.js';
import { budgetSays, downloaded, faultAt } from '../support/building.js';
import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { expectCode, playBy, write } from '../support/studio.js';

const GUIDE = fs.readFileSync(new URL('../../docs/class-league.md', import.meta.url), 'utf8');
const CLASS_LIST = /```csv\n([^`]+)```/.exec(GUIDE)![1]!;
const ADMIN_KEY = 'the-admin-key-of-the-class-league';

const IDLE = 'function decide(sight) {\n  return { fire: false };\n}';
const FIGHTING = 'function decide(sight) {\n  return { face: sight.enemy, drive: 1 };\n}';
const BROKEN = 'function decide(sight) {\n  return sight.foe.x;\n}';
/** Gets through its trial, and fails against Grace's bot alone. */
const FRAGILE =
  "function decide(sight) {\n  if (sight.enemy.weapon.damage > 3) throw new Error('Ouch');\n}";

const deployment = useDeployment({ ADMIN_KEY });
const admin = deployment.api.withKey(ADMIN_KEY);
const [teacher, ada, grace, joiner, parent] = useVisitors(deployment, 5) as [
  Visitor,
  Visitor,
  Visitor,
  Visitor,
  Visitor,
];
let league: string;

let isOnTrack = true;

/** Each step needs those before it, so after a failure the rest fail at once. */
function step(title: string, act: () => Promise<void>): void {
  test(title, async () => {
    if (!isOnTrack) throw new Error('An earlier step failed.');
    isOnTrack = false;
    await act();
    isOnTrack = true;
  });
}

/** Every label that the story has found on a page. */
const usedLabels = new Set<string>();

function control(scope: Page | Locator, name: string): Locator {
  usedLabels.add(name);
  const exactly = { name, exact: true };
  return scope.getByRole('button', exactly).or(scope.getByRole('link', exactly));
}

function field(page: Page, label: string): Locator {
  usedLabels.add(label);
  return page.getByLabel(label, { exact: true }).and(page.locator('input, select, textarea'));
}

function region(page: Page, name: string): Locator {
  usedLabels.add(name);
  return page.getByRole('region', { name, exact: true });
}

const press = (scope: Page | Locator, name: string): Promise<void> => control(scope, name).click();
const openTab = (page: Page, name: string): Promise<void> =>
  press(page.getByRole('navigation', { name: 'League', exact: true }), name);
const rowOf = (scope: Locator, name: string): Locator =>
  scope.getByRole('row').filter({ hasText: name });

async function cellsOf(scope: Locator): Promise<string[][]> {
  const rows = await scope.locator('tbody tr').all();
  return Promise.all(rows.map((row) => row.locator('td').allTextContents()));
}

/** Presses a button that must ask first, and gives its question. */
async function pressAndConfirm(page: Page, name: string): Promise<string> {
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), press(page, name)]);
  return dialog.message();
}

/** Waits for the page, with no reload, to show the settled standings as the API has them. */
function expectStandings(page: Page, entries: number): Promise<any[]> {
  return eventually(async () => {
    expect(await admin.get(league)).toMatchObject({ entryCount: entries, pendingMatches: 0 });
    const standings = await admin.all(`${league}/standings`);
    const shown = await cellsOf(region(page, 'Standings'));
    expect(
      shown.map((cells) =>
        cells
          .slice(0, 5)
          .join('|')
          .replace(/ (You)?\|/, '|'),
      ),
    ).toEqual(
      standings.map(({ rank, isTied, user, entryName, rating, record }) => {
        const [estimate, low, high] = [rating.estimate, rating.low, rating.high].map(Math.round);
        const score = `${record.won}–${record.lost}–${record.drawn}`;
        return `${isTied ? '=' : ''}${rank}|${user.name}|${entryName}|${estimate} (${low} to ${high})|${score}`;
      }),
    );
    return standings;
  });
}

async function enterProgram(page: Page, source: string): Promise<void> {
  await write(page, source);
  await press(page, 'Save and enter it…');
  await press(page, 'Enter');
}

step('the teacher makes a league on an empty server', async () => {
  for (const status of [400, 401]) teacher.expectRefusals(status);
  const page = await teacher.open('/');
  await field(page, 'API key').fill(ADMIN_KEY);
  await press(page, 'Continue');
  await page.getByRole('button', { name: 'Forget key' }).waitFor();
  await press(page.getByRole('banner'), 'Leagues');
  await page.getByText('There are no leagues yet.').waitFor();
  await press(page, 'New league');

  await press(page, 'Capture the Flag');
  const { leagueRules } = (await admin.all('/v1/games')).find(({ id }) => id === 'captureTheFlag');
  expect(await field(page, 'Max team size').inputValue()).toBe(String(leagueRules.maxTeamSize));
  await teacher.review('league-new');
  await press(page, 'BattleBots');
  expect(await field(page, 'Playbook').inputValue()).toBe('CLASSIC');
  await field(page, 'Max points').fill('7');
  await field(page, 'Deadline').fill('2099-03-02T17:00');
  await press(page, 'Make the league');
  expect(await faultAt(field(page, 'Name'))).toMatch(/^Must be/);
  await field(page, 'Name').fill('Period 3');
  await press(page, 'Make the league');

  await page.getByText(/Entries close on Monday,? 2 March 2099 at 17:00/).waitFor();
  const [made] = await admin.all('/v1/leagues');
  league = `/v1/leagues/${made.id}`;
  expect(made).toMatchObject({
    name: 'Period 3',
    game: 'battleBots',
    playbook: 'CLASSIC',
    rules: { maxPoints: 7 },
  });
  expect(made.closesAt).toBe(await page.evaluate("new Date('2099-03-02T17:00').toISOString()"));
});

step('two students come by the class list, and one by the code, once', async () => {
  const { page } = teacher;
  const buffer = Buffer.from(CLASS_LIST);
  await field(page, 'File').setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
  await rowOf(region(page, 'Class list'), 'Grace Hopper').getByText('s-1002').waitFor();
  await teacher.review('league-class-preview');
  expect(await admin.all('/v1/users')).toEqual([]);
  await press(page, 'Add 3 students');
  await control(page, 'Download the links').waitFor();
  await page.reload();
  const links: any[] = parse(await downloaded(control(page, 'Download the links')), {
    columns: true,
    bom: true,
  });
  expect(links.map(({ externalId }) => externalId)).toEqual(['s-1001', 's-1002', 's-1003']);
  await page.emulateMedia({ media: 'print' });
  expect((await page.locator('body').innerText()).match(/http\S+/g)).toEqual(
    links.map(({ link }) => link),
  );
  await page.emulateMedia({ media: 'screen' });
  await teacher.review('league-links');
  await pressAndConfirm(page, 'Done');
  for (const [index, student] of [ada, grace].entries()) {
    student.expectRefusals(401);
    await press(await student.open(links[index].link), 'Period 3');
    await region(student.page, 'Rules').getByText('Max points: 7').waitFor();
  }
  await ada.review('league-not-entered');

  const joinLink = await field(page, 'Join link').inputValue();
  await press(page, 'Show it large');
  await teacher.reviewProjected('league-code');
  for (const status of [400, 401, 404]) joiner.expectRefusals(status);
  await joiner.open('/join/WRONG');
  await joiner.page.getByText('No league has this code.').waitFor();
  const code = (await page.locator('.join-code').textContent())!;
  await field(joiner.page, 'Join code').fill(code.toLowerCase());
  await press(joiner.page, 'Continue');
  await field(joiner.page, 'Your name').fill(HOSTILE_NAME);
  await joiner.review('league-join');
  await press(joiner.page, 'Join');
  await region(joiner.page, 'Your place').waitFor();
  await page.getByText('4 members so far').waitFor();

  await press(await joiner.open(joinLink), 'Go to the league');
  await region(joiner.page, 'Your place').waitFor();
  expect(await admin.all('/v1/users')).toHaveLength(4);
  await press(page, 'Back to the league');
  await pressAndConfirm(page, 'Turn it off');
  await control(page, 'Make a new code').waitFor();
  expect(await admin.get(league)).toMatchObject({ joinCode: null, memberCount: 4 });
});

step('a student builds a bot, and loses nothing when it is refused', async () => {
  const { page } = grace;
  grace.expectRefusals(400);
  await press(page, 'Make your entry');
  await field(page, 'Name').fill('Hammer');
  await field(page, 'Damage').fill('9');
  await budgetSays(page, /of 7 points \d+ over/);
  await press(page, 'Enter');
  await region(page, 'History').getByText('Refused').waitFor();
  expect(await page.getByRole('alert').textContent()).toMatch(/points/);
  await grace.review('league-entry-refused');

  await page.reload();
  expect(await field(page, 'Name').inputValue()).toBe('Hammer');
  await field(page, 'Damage').fill('4');
  await field(page, 'Health').fill('5');
  await press(page, 'Enter');
  await page.getByText('Waiting for a rival').waitFor();
});

step('two students write programs, and the ladder settles before their eyes', async () => {
  for (const { page } of [ada, joiner]) {
    await press(page, 'Make your entry');
    await field(page, 'Name').fill(page === ada.page ? 'Engine' : HOSTILE_NAME);
    await press(page, 'Write a program');
    await page.getByText('Run and Compare play under its rules.').waitFor();
    await field(page, 'Name').fill('Mine');
  }
  const practice = await playBy(control(ada.page, 'Run'));
  expect((await admin.get(`/v1/matches/${practice}`)).changedRules).toEqual({ maxPoints: 7 });
  await ada.review('league-studio');
  await enterProgram(ada.page, IDLE);
  await expectStandings(ada.page, 2);

  await enterProgram(joiner.page, BROKEN);
  expect(await faultAt(field(joiner.page, 'Played by'))).toMatch(/line 2/i);
  expect(await field(joiner.page, 'Name').inputValue()).toBe(HOSTILE_NAME);
  await joiner.review('league-program-refused');
  await rowOf(region(teacher.page, 'Members'), HOSTILE_NAME)
    .getByText(/Last try refused.*line 2/i)
    .waitFor();
  await press(joiner.page, 'Edit this program');
  await enterProgram(joiner.page, FRAGILE);

  const standings = await expectStandings(ada.page, 3);
  const { rank } = standings.find(({ user }) => user.name === 'Ada Lovelace');
  await region(ada.page, 'Your place').getByText(`ank ${rank} of 3`).waitFor();
  await ada.review('league-own-place');
});

step('a student watches a loss, revises, and challenges a classmate, who hears of it', async () => {
  const { page } = ada;
  const ownStanding = (standings: any[]) =>
    standings.find(({ user }) => user.name === 'Ada Lovelace');
  const before = ownStanding(await admin.all(`${league}/standings`));
  await region(page, 'Your losses').getByRole('link').first().click();
  await page.getByRole('slider', { name: 'Seek' }).waitFor();
  const loss = await admin.get(`/v1${new URL(page.url()).pathname}`);
  expect(loss[loss.result.winner === 'HOME' ? 'away' : 'home'].entryId).toBe(before.entryId);
  await ada.review('league-loss');
  await press(page, 'Period 3');
  await openTab(page, 'Matches');
  await field(page, 'Which').selectOption('Losses');
  await page.getByRole('table', { name: 'Losses' }).waitFor();
  expect(await cellsOf(page.getByRole('table'))).toHaveLength(before.record.lost);
  await ada.review('league-matches');

  await openTab(page, 'Standings');
  await press(page, 'Revise your entry');
  await press(page, 'Edit this program');
  await enterProgram(page, FIGHTING);
  await page.getByText('Entry 2: Engine, played by Mine (JavaScript, revision 2)').waitFor();
  expect(ownStanding(await expectStandings(page, 3))).toMatchObject({ revision: 2 });

  usedLabels.add('Challenge');
  await press(page, 'Challenge Grace Hopper');
  await page.getByText('Unrated challenge in').waitFor();
  await grace.page.getByText('Ada Lovelace challenged you.').waitFor();
  await grace.review('league-challenged');
  await press(grace.page, 'Watch the match');
  await grace.page.getByRole('slider', { name: 'Seek' }).waitFor();
  expect(grace.page.url()).toBe(page.url());

  await press(page, 'Period 3');
  await openTab(page, 'Your entry');
  await region(page, 'History').getByText('Replaced').click();
  await expectCode(page.getByLabel('Entered code'), IDLE);
  expect(
    await page
      .getByRole('navigation', { name: 'League', exact: true })
      .getByRole('link')
      .allTextContents(),
  ).toEqual(['Standings', 'Your entry', 'Matches', 'Final']);
  await ada.review('league-history');
  await press(page, 'Enter this again');
  await page.getByText('Entry 3: Engine, played by Mine (JavaScript, revision 1)').waitFor();
});

step('the teacher sees who is in trouble, reads code, and looks after the class', async () => {
  const { page } = teacher;
  const members = region(page, 'Members');
  await expectStandings(ada.page, 3);
  const { forfeits } = (await admin.all(`${league}/members`)).find(
    ({ user }) => user.name === HOSTILE_NAME,
  );
  await rowOf(members, HOSTILE_NAME).getByText(`Program failed in ${forfeits} matches`).waitFor();
  await rowOf(members, 'Alan Turing').getByText('Not entered').waitFor();
  await teacher.review('league-class');
  await press(members, HOSTILE_NAME);
  await expectCode(page.getByLabel('Entered code'), FRAGILE);

  await pressAndConfirm(page, 'Sign out everywhere');
  await control(joiner.page, 'Your entry').waitFor({ state: 'detached' });
  await press(page, 'New sign-in link');
  await press(await joiner.open(await field(page, 'Sign-in link').inputValue()), 'Period 3');
  await region(joiner.page, 'Your losses').getByText('Lost: the program failed').first().waitFor();
  await teacher.review('league-member');

  await openTab(page, 'Class');
  await press(members, 'Alan Turing');
  expect(await pressAndConfirm(page, 'Remove from the league')).toContain('Alan Turing');
  await page.getByText('3 of 3 members entered').waitFor();

  await openTab(page, 'Settings');
  await field(page, 'Deadline').fill('2099-03-09T08:30');
  await press(page, 'Save');
  await ada.page.getByText(/Entries close on Monday,? 9 March 2099 at 0?8:30/).waitFor();
  await teacher.review('league-settings');
});

step('the final tells nothing until the teacher asks', async () => {
  const { page } = teacher;
  await pressAndConfirm(page, 'Close entries now');
  await ada.page.getByText('Entries closed on').waitFor();
  expect(await control(ada.page, 'Revise your entry').count()).toBe(0);
  await openTab(page, 'Final');
  const { finalId } = await eventually(async () => {
    const current = await admin.get(league);
    expect(current.status).toBe('COMPLETED');
    return current;
  });
  const { bracket, result } = await admin.get(`/v1/tournaments/${finalId}`);
  const nameOf = async ({ userId }: any) => (await admin.get(`/v1/users/${userId}`)).name;
  const semi = bracket[0].pairings.find(({ decidedBy }: any) => decidedBy !== 'BYE');
  const play = control(
    page,
    `Play ${await nameOf(semi.first.entrant)} v ${await nameOf(semi.second.entrant)}`,
  );
  const lastPairing = page.locator('.round:last-child .pairing');

  await play.waitFor();
  expect(await lastPairing.textContent()).toContain('To be decided');
  expect(await page.locator('main').textContent()).not.toMatch(/wins|won/);
  await teacher.reviewProjected('league-final');
  await play.click();
  await page.getByRole('slider', { name: 'Seek' }).waitFor();
  await press(page, 'Highlights');
  await page.locator('.clip-cue').waitFor();
  expect(await page.locator('.clip-mark').first().isVisible()).toBe(false);
  await teacher.reviewProjected('league-final-match');
  await press(page, 'Next match');
  await page.getByText('Semi-finals: match 2 of 2').waitFor();
  await page.locator('.clip-cue').waitFor();
  await press(page, 'Show the result');
  await lastPairing.getByText(await nameOf(semi.winner)).waitFor();
  expect(await lastPairing.getByRole('img', { name: 'Winner' }).count()).toBe(0);
  await press(page, 'Show the result');
  expect(await page.locator('.champion').textContent()).toBe(
    `${await nameOf(result.winner)} wins the final`,
  );
  await teacher.reviewProjected('league-final-won');
  await press(page, 'Back to the league');
});

step('the grades and the public page agree with the standings', async () => {
  const { page } = teacher;
  await openTab(page, 'Standings');
  const standings = await expectStandings(page, 3);
  const grades: any[] = parse(await downloaded(control(page, 'Download grades')), {
    columns: true,
    bom: true,
    cast: true,
  });
  const ids: Record<string, string> = { 'Ada Lovelace': 's-1001', 'Grace Hopper': 's-1002' };
  expect(grades).toMatchObject(
    standings.map(({ rank, user: { name }, rating, record: { won, lost, drawn }, finalPlace }) => ({
      ...{ rank, name, won, lost, drawn, finalPlace },
      externalId: ids[name] ?? '',
      rating: expect.closeTo(rating.estimate, 0),
    })),
  );

  await press(page, 'Share the standings');
  await parent.open(await field(page, 'Public link').inputValue());
  await teacher.review('league-standings');
  await expectStandings(parent.page, 3);
  expect(await parent.page.locator('body').textContent()).not.toMatch(/s-100|Download|Settings/);
  await parent.review('league-public');
  await openTab(parent.page, 'Final');
  await press(parent.page, 'Show the result');
  await press(parent.page, 'Back to the league');
  await openTab(parent.page, 'Matches');
  await parent.page.getByRole('table').getByRole('link').first().click();
  await parent.page.getByRole('slider', { name: 'Seek' }).waitFor();
  await press(page.getByRole('banner'), 'Leagues');
  await teacher.review('leagues');
});

step(
  'the teacher deletes the league, and the story has used every label of the guide',
  async () => {
    const { page } = teacher;
    for (const visitor of [teacher, ada, grace, joiner]) visitor.expectRefusals(404);
    parent.expectRefusals(401);
    await press(page, 'Period 3');
    await openTab(page, 'Settings');
    await pressAndConfirm(page, 'Delete the league');
    await page.getByText('There are no leagues yet.').waitFor();
    await ada.page.getByText('This league has been deleted').waitFor();

    const labels = [...GUIDE.matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label!);
    expect(labels.filter((label) => !usedLabels.has(label))).toEqual([]);
  },
);
