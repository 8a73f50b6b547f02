import type { Page } from 'playwright-core';
import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { alertOf, button, field, region, useSavedSides } from '../support/building.js';
import { useSharedServer } from '../support/shared-server.js';
import { useSavedPrograms } from '../support/studio.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);
const { saveTeam } = useSavedSides(api);
const saveProgram = useSavedPrograms(api);

const SILENT = 'function decide(sight) {}';
const FAILING = 'function decide(sight) {\n  console.log("a secret");\n  return sight.no.such;\n}';

/** Presses Start, and gives the run once it has ended. */
async function start(page: Page, kind: string, trigger = 'Start'): Promise<any> {
  await button(page, trigger).click();
  await page.waitForURL(new RegExp(`/${kind}/[\\w-]{20,}$`));
  return api.get(`/v1${new URL(page.url()).pathname}?wait=30`);
}

test('a saved team keeps its program through an edit, until it is taken away', async () => {
  const program = await saveProgram('Runner', SILENT, 'captureTheFlag');
  const { id } = await saveTeam('Owls', { captureTheFlag: { size: 3 } });
  const edit = async (change: (page: Page) => Promise<unknown>): Promise<any> => {
    const page = await visitor.open(`/teams/${id}`);
    await change(page);
    await button(page, 'Save').click();
    await page.getByRole('article').waitFor();
    return api.get(`/v1/teams/${id}`);
  };

  await edit((page) => field(page, 'Played by').selectOption('Runner'));
  await visitor.page.getByRole('article').getByRole('link', { name: 'Runner' }).waitFor();
  expect(await edit((page) => field(page, 'Name').first().fill('Larks'))).toMatchObject({
    name: 'Larks',
    programId: program.id,
  });
  visitor.expectRefusals(409);
  await visitor.open(`/programs/${program.id}`);
  await button(visitor.page, 'Delete').click();
  expect(await alertOf(visitor.page)).toContain('is used by team "Larks". ');
  const cleared = await edit((page) => field(page, 'Played by').selectOption(''));
  expect(cleared.programId).toBeNull();
});

test('Play offers fuel only with a program, and the match tells of its forfeit', async () => {
  await saveProgram(HOSTILE_NAME, FAILING, 'rpg');
  const page = await visitor.open('/play?game=rpg');
  await field(page, 'Home team').selectOption('A random team');
  const chooser = field(region(page, 'Away'), 'Played by');
  await chooser.waitFor();
  expect(await field(page, 'Match fuel').count()).toBe(0);
  await chooser.selectOption(HOSTILE_NAME);
  await field(page, 'Match fuel').waitFor({ state: 'attached' });
  await visitor.review('play-with-program');

  const { home, result } = await start(page, 'matches');
  expect(result).toMatchObject({ winner: 'HOME', reason: 'FORFEIT' });
  expect(await region(page, 'Terms').textContent()).toContain(
    `Away program: ${HOSTILE_NAME} (JavaScript, revision 1)`,
  );
  await page.getByText('Program log:').click();
  await button(page, /^Go to tick/).click();
  await page.getByRole('status').getByText('By forfeit: its rival’s program failed').waitFor();
  await region(page, 'Play-by-play').getByText('stops with an error').waitFor();
  await region(page, 'Output').getByText('a secret').waitFor();
  await visitor.review('match-forfeit');

  await page.getByRole('link', { name: 'Matches' }).click();
  await page.getByRole('cell', { name: `${home.name} won by forfeit` }).waitFor();
});

test("an experiment keeps a saved bot's program in a sweep, and in a match to watch", async () => {
  const { id: programId, hash } = await saveProgram('Broken', FAILING);
  await api.post('/v1/bots', { name: 'Zap', programId });
  const page = await visitor.open('/experiments/new');
  await field(page, 'Home bot').selectOption('Zap');
  await field(page, 'Matches').fill('10');
  await field(page, 'What to vary').selectOption('Home chassis health');
  await field(page, 'Values').fill('1, 2');

  const { result } = await start(page, 'experiments');
  expect(result.homeForfeits).toBe(10);
  await page.getByText('Zap forfeited 10 matches: its program stopped with an error.').waitFor();
  await visitor.review('experiment-forfeits');
  const { home, away } = await start(page, 'matches', 'Watch one');
  expect((home.program ?? away.program).hash).toBe(hash);
});

test('programs enter a tournament, and a search, under their own names', async () => {
  await saveProgram('Broken', FAILING);
  await saveProgram('Quiet', SILENT);
  const page = await visitor.open('/tournaments/new');
  await field(page, 'Broken').check();
  await field(page, 'Quiet').check();
  await visitor.review('tournament-of-programs');
  expect((await start(page, 'tournaments')).result.winner.name).toBe('Quiet');

  await visitor.open('/searches/new');
  await page.getByRole('radio', { name: 'The best counter' }).check();
  await field(page, 'Broken').check();
  await field(page, 'Matches').fill('500');
  const { result } = await start(page, 'searches');
  expect(result.ranking[0].score.estimate).toBe(1);
});

test('a key that may only read is told that code and logs are private', async () => {
  visitor.expectRefusals(403);
  const { id: programId } = await saveProgram('Broken', FAILING);
  const match = await api.play({ game: { battleBots: { home: { programId }, away: {} } } });
  const { secret } = await api.post('/v1/keys', { name: 'Reader', scopes: ['READ'] });
  const page = await visitor.open('/');
  await page.evaluate(`sessionStorage.setItem('scrimmage.key', '${secret}')`);

  await visitor.open(`/programs/${programId}`);
  await page.getByText("This program's code is private.").waitFor();
  await visitor.open(`/matches/${match.id}`);
  await page.getByText('Program log:').click();
  await page.getByText('This log is private.').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});
