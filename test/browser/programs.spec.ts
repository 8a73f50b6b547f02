import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { alertOf, button, field, region } from '../support/building.js';
import { eventually } from '../support/eventually.js';
import { tickOf } from '../support/player.js';
import { useSharedServer } from '../support/shared-server.js';
import {
  editorOf,
  expectCode,
  expectCursorOn,
  inspectTick,
  openTab,
  playBy,
  saveAs,
  useSavedPrograms,
  write,
} from '../support/studio.js';

const server = useSharedServer();
const { api } = server;
const visitor = useVisitor(server);
const saveProgram = useSavedPrograms(api);

const IDLE = 'function decide(sight) {\n  return { fire: false };\n}';
const FIGHTING = 'function decide(sight) {\n  return { face: sight.enemy, drive: 1 };\n}';
const SILENT = 'function decide(sight) {}';

test('a mistake leads to its line, and once it is mended any tick can be read', async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/programs?game=captureTheFlag');
  await page.getByText('This game has no programs yet.').waitFor();
  await page.getByRole('link', { name: 'New program' }).click();
  await field(page, 'Language').selectOption('Python');
  await write(
    page,
    [
      'def decide(sight):',
      '    me = sight["players"][0]',
      '    if sight["tick"] > 4',
      `        print("${HOSTILE_NAME}", sight["tick"], mee["x"])`,
      '    return {me["id"]: {"moveTo": {"x": 300, "y": sight["tick"]}}}',
    ].join('\n'),
  );

  await button(page, /^Line 3: /).waitFor();
  await button(page, 'Run').click();
  await expectCursorOn(page, '    if sight["tick"] > 4');
  expect(await alertOf(page)).toBe('Mend line 3 first.');
  await visitor.review('program-refused');
  await page.keyboard.press('End');
  await page.keyboard.type(':');

  const failed = await playBy(button(page, 'Run'));
  const { error } = await api.get(`/v1/matches/${failed}/program-log?side=HOME`);
  expect(error).toMatchObject({ tick: 5, line: 4 });
  expect(await alertOf(page)).toContain(`at tick 5, on line 4, and forfeited.${error.message}`);
  await page.getByText('None: it failed here.').waitFor();
  await visitor.review('program-failed');
  await button(page, 'Go to line 4').click();
  await expectCursorOn(page, `        print("${HOSTILE_NAME}", sight["tick"], mee["x"])`);
  await page.keyboard.press('End');
  for (let left = '["x"])'.length; left > 0; left--) await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Backspace');

  const id = await playBy(button(page, 'Run'));
  await inspectTick(page, 40);
  const log = await api.get(`/v1/matches/${id}/program-log?side=HOME&tick=40`);
  const [me] = log.decision.sight.players;
  const printed = log.output.find(({ tick }: any) => tick === 40).text.trimEnd();
  const output = region(page, 'Output');
  expect(log.error).toBeNull();
  expect(printed).toContain(`${HOSTILE_NAME} 40 `);
  expect(await tickOf(page)).toBe(40);
  expect(await output.locator('[aria-current=true] samp').textContent()).toBe(printed);
  expect(await region(page, 'Answer').textContent()).toContain(
    `${me.id}: {moveTo: {x: 300, y: 40}`,
  );
  await region(page, 'Sight').getByText('players:', { exact: true }).click();
  await region(page, 'Sight').getByText('0:', { exact: true }).first().click();
  expect(await region(page, 'Sight').innerText()).toContain(`x: ${me.x}\ny: ${me.y}`);
  await page.getByText(`Fuel: ${log.fuel.toLocaleString('en')} in the match`).waitFor();
  await visitor.review('program-run');

  await button(output, /^Tick 41/).click();
  await page.getByRole('heading', { name: 'Its answer at tick 41' }).waitFor();
});

test('the editor is fetched only where it is used, completes the sight and lets Tab go', async () => {
  const scripts: Promise<string>[] = [];
  visitor.page.on('response', (answer) => {
    if (answer.url().endsWith('.js')) scripts.push(answer.text());
  });
  const hasEditor = async () => (await Promise.all(scripts)).join().includes('cm-scroller');
  const page = await visitor.open('/programs?game=turboTag');
  await page.getByText('This game has no programs yet.').waitFor();
  expect(await hasEditor()).toBe(false);

  await page.getByRole('link', { name: 'New program' }).click();
  await write(page, 'function decide(s) { for (const p of s.players) ');
  expect(await hasEditor()).toBe(true);
  await page.keyboard.type('p.');
  const { sight } = await api.get('/v1/games/turboTag/program-guide');
  const names = sight.flatMap(({ path }: any) => /^players\[\]\.(\w+)$/.exec(path)?.[1] ?? []);
  await eventually(async () =>
    expect((await page.locator('.cm-completionLabel').allTextContents()).sort()).toEqual(
      names.sort(),
    ),
  );

  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  expect(await page.locator('.cm-content:focus').count()).toBe(0);
  await openTab(page, 'Reference');
  expect(await region(page, 'Sight').getByRole('term').count()).toBe(sight.length);
  await visitor.review('program-reference');
});

test('what is typed outlasts another language, another game, Back, a reload and a refusal', async () => {
  await saveProgram('Taken', SILENT);
  const page = await visitor.open('/programs/new');
  await write(page, IDLE);

  await field(page, 'Language').selectOption('Python');
  await page.getByText('Your JavaScript is kept').waitFor();
  await write(page, 'def decide(sight): pass');
  await field(page, 'Game').selectOption('RPG');
  await page.getByRole('link', { name: 'All RPG programs' }).click();
  await page.getByRole('tab').first().waitFor({ state: 'detached' });
  await page.goBack();
  await page.goBack();
  await page.reload();
  await expectCode(editorOf(page), 'def decide(sight): pass');

  await field(page, 'Name').fill('Taken');
  await button(page, 'Save').click();
  expect(await alertOf(page)).toContain('“Taken” is already saved');
  await field(page, 'Name').fill(HOSTILE_NAME);
  await saveAs(page, 1);
  await field(page, 'Language').selectOption('JavaScript');
  await expectCode(editorOf(page), IDLE);

  await page.getByRole('link', { name: 'All BattleBots programs' }).click();
  await page.getByRole('row', { name: `${HOSTILE_NAME} Unsaved changes Python 1` }).waitFor();
  await visitor.review('programs');
  await page.getByRole('link', { name: HOSTILE_NAME }).click();
  await button(page, 'Delete').click();
  await page.getByRole('table').waitFor();
  expect(await api.all('/v1/programs')).toMatchObject([{ name: 'Taken' }]);
});

test('neither a restore nor a save or a deletion elsewhere costs any code', async () => {
  visitor.expectRefusals(409);
  visitor.expectRefusals(404);
  const { id } = await saveProgram('Zap', IDLE);
  const page = await visitor.open(`/programs/${id}`);
  await write(page, FIGHTING);
  await api.patch(`/v1/programs/${id}`, { name: 'Zip', source: SILENT });

  await button(page, 'Save').click();
  expect(await alertOf(page)).toContain('That code is revision 2');
  expect(await field(page, 'Name').inputValue()).toBe('Zip');
  await openTab(page, 'Revisions');
  const first = page.getByRole('group', { name: 'Revision 1' });
  await first.getByText('Revision 1').click();
  await expectCode(first, IDLE);
  await visitor.review('program-revisions');
  await button(first, 'Restore').click();
  await expectCode(editorOf(page), IDLE);
  await saveAs(page, 3);
  expect(await api.get(`/v1/programs/${id}`)).toMatchObject({ name: 'Zip', source: IDLE });

  const unsaved = page.getByRole('group', { name: 'Unsaved code' });
  await unsaved.getByText('Unsaved code').click();
  await button(unsaved, 'Restore').click();
  await api.delete(`/v1/programs/${id}`);
  await page.reload();
  expect(await alertOf(page)).toContain('deleted elsewhere');
  await saveAs(page, 1);
  const [anew] = await api.all('/v1/programs');
  expect(await api.get(`/v1/programs/${anew.id}`)).toMatchObject({ source: FIGHTING });
});

test('a comparison says whether a change helped, and leads to why it forfeited', async () => {
  const { id } = await saveProgram('Zap', IDLE);
  const page = await visitor.open(`/programs/${id}`);
  const verdict = region(page, 'Verdict');
  const compare = async (source: string, headline: string): Promise<any> => {
    await write(page, source);
    await button(page, 'Compare').click();
    await verdict.getByRole('heading', { name: headline }).waitFor();
    const [latest] = await api.all('/v1/experiments');
    const { result } = await api.get(`/v1/experiments/${latest.id}`);
    expect(await verdict.textContent()).toContain(
      `Of 300 matches, this code won ${result.homeWins}, lost ${result.awayWins} and drew ${result.draws}.`,
    );
    return result;
  };

  await compare(FIGHTING, 'The change helped: it beats revision 1');
  expect(await verdict.textContent()).toContain('This code never forfeited.');
  await field(page, 'Compare with').selectOption('The playbook');
  await compare(SILENT, 'No clear difference from the playbook');
  const flaky = 'function decide(sight) {\n  if (Math.random() < 0.05) sight.no.such;\n}';
  const { homeForfeits } = await compare(flaky, 'It loses to the playbook');
  expect(await verdict.textContent()).toContain(`This code forfeited ${homeForfeits} of 300`);
  await visitor.review('program-comparison');

  await playBy(button(page, 'Show me why'));
  await button(page, 'Go to line 2').click();
  await expectCursorOn(page, '  if (Math.random() < 0.05) sight.no.such;');
});

test.each([
  ['battleBots', 'TypeScript'],
  ['rpg', 'Python'],
  ['turboTag', 'JavaScript'],
])("%s's starter in %s plays a saved program from the other side", async (game, language) => {
  await saveProgram('Rival', SILENT, game);
  const page = await visitor.open(`/programs/new?game=${game}`);
  await field(page, 'Language').selectOption(language);
  await page.getByText('Against the playbook').click();
  await field(page, 'Opponent').selectOption('Rival');
  await field(page, 'Your side').selectOption('Away');

  const match = await api.get(`/v1/matches/${await playBy(button(page, 'Run'))}`);
  expect(match).toMatchObject({
    home: { program: { name: 'Rival', revision: 1 } },
    away: { program: { language: language.toLowerCase(), revision: null } },
  });
  expect(match.result.reason).not.toBe('FORFEIT');
  await inspectTick(page, 2);
});
