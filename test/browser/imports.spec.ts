import iconv from 'iconv-lite';
import { fileURLToPath } from 'node:url';
import { useVisitor } from '../support/browser.js';
import { alertOf, button, chooseFile, field } from '../support/building.js';
import { importer } from '../support/importing.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const visitor = useVisitor(server);
const { report, saved } = importer(server.api);

test('the preview shows changes and warnings, records are kept, and the import is confirmed', async () => {
  await report('team,color,won,player,class\nJays,red,5,Ann,Mage\n,,,Bo,Bard\nWrens,,,Cy,Mage');
  const page = await visitor.open('/teams/import');
  const jays = page.getByRole('row', { name: 'Jays' });

  await chooseFile(page, 'team,player,role\nFew,Al,raider');
  await page.getByText('this one has 1. Turn on “Drill” to play with fewer.').waitFor();

  await chooseFile(
    page,
    'team,color,won,player,class\nJays,Light Blue,2,Ann,Fighter\nWrens,,,Cy,Mage\nKites,,1,Di,Bard',
  );
  await page.getByText('1 new, 1 changed, 1 unchanged, with 2 warnings.').waitFor();
  expect(await jays.getByRole('listitem').allTextContents()).toEqual([
    'Colour: red → lightblue',
    'Removes Bo (class Bard)',
    'Class of Ann: Mage → Fighter',
  ]);
  await visitor.review('import-changes');

  await field(page, 'Keep saved records').uncheck();
  await jays.getByText('Won: 5 → 2').waitFor();
  await jays.getByText('goes back from 5–0–0 to 2–0–0. To keep it, use “Keep saved').waitFor();
  await field(page, 'Keep saved records').check();
  await jays.getByText('Keeps its record').waitFor();
  await button(page, 'Import 3 teams').click();

  await page.getByText('Imported 3 teams: 1 new, 1 changed, 1 unchanged').waitFor();
  await visitor.review('import-done');
  expect(await saved('Jays')).toMatchObject({ color: 'lightblue', record: { won: 5 } });
  await page.goBack();
  await field(page, 'File').waitFor();
  await page.goForward();
  await page.getByRole('article', { name: 'Kites' }).waitFor();
  expect(await page.getByText('Imported 3 teams').count()).toBe(0);
});

test('unknown columns and another encoding have a way on, and a workbook is read', async () => {
  visitor.expectRefusals(400);
  const page = await visitor.open('/bots/import');

  await chooseFile(page, iconv.encode('Sent;bot;health\n9:00;Łoś;2', 'windows-1250'));
  await page.getByText('To pass it over, use “Leave out unknown columns”.').waitFor();
  await field(page, 'Leave out unknown columns').check();
  await page.getByText('read as Windows-1252').waitFor();
  await field(page, 'Encoding').selectOption('windows-1250');
  await page.getByRole('cell', { name: 'Łoś' }).waitFor();

  await field(page, 'File').setInputFiles(
    fileURLToPath(new URL('../sheets/bots.xlsx', import.meta.url)),
  );
  await button(page, 'Import 2 bots').click();
  await page.getByRole('article', { name: 'Señor Zap' }).waitFor();
});

test('a failed import says so until its options change, and stores nothing', async () => {
  visitor.expectOutage();
  const page = await visitor.open('/teams/import');
  await chooseFile(page, 'team,class\nLarks,Mage');
  await button(page, 'Import 1 team').waitFor();
  await page.route('**/v1/entrants/import*', (route) => route.abort(), { times: 1 });

  await button(page, 'Import 1 team').click();
  expect(await alertOf(page)).toBe('The server could not be reached.');
  await field(page, 'Keep saved records').uncheck();
  await button(page, 'Import 1 team').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await server.api.all('/v1/teams')).not.toContainEqual(
    expect.objectContaining({ name: 'Larks' }),
  );
});
